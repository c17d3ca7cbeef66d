// For each material program, the screen tiles in which it shows.
#include "columns.glsl"
#include "visibility.glsl"

layout(local_size_x = material_tile_side, local_size_y = material_tile_side / COLUMN_HEIGHT) in;

// The dispatch's arguments, then the number of tiles, which can be more than one dispatch has groups.
layout(std430, binding = STORAGE_TILE_COUNTS) buffer GrottoTileCounts { uvec4 tile_counts[]; };
layout(std430, binding = STORAGE_TILES) buffer GrottoTiles { uint tiles[]; };

#define first_tile(program) ((program) * tiles_on_screen.x * tiles_on_screen.y)
uvec2 tiles_on_screen = (uvec2(frame.size) + material_tile_side - 1u) / material_tile_side;

Column column_in_tile(uvec2 tile) { return column_on_screen(ivec2(tile * material_tile_side + gl_LocalInvocationID.xy)); }
