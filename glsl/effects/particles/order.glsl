// Sorting sprites by depth, and finding those that touch a tile of the screen.
#include "emitters.glsl"

// Buckets split depth finely, the farthest first. Counting them by the shelf too spares a pass of prefix sums.
const uint SHELF = 128u;
layout(std430) buffer buckets {
  uint sprite_count;
  uint shelf_counts[SHELF];
  uint bucket_counts[SHELF * SHELF];
  uint bucket_heads[SHELF * SHELF];  // one more than a slot
};

uint bucket_of(float depth) { return uint(saturate((10.0 - log2(depth)) / 14.0) * float(SHELF * SHELF - 1u)); }

// Each column and row of tiles is a lane, with a bit for every sprite in sorted order. A sprite touches a tile when
// both its lanes have the bit. After the lanes, each tile has a summary bit for every word in which that happens.
const int TILE = 16;
layout(std430) buffer lanes { uint lane_bits[]; };

ivec2 tile_grid() { return (ivec2(frame.size) + TILE - 1) / TILE; }
uint summary_count = (texelFetch(buckets_words, 0).x + 1023u) / 1024u;  // from sprite_count
uint column_start(int x) { return uint(x) * summary_count * 32u; }
uint row_start(int y) { return column_start(tile_grid().x + y); }
uint summary_start(ivec2 tile) { return row_start(tile_grid().y) + uint(tile.y * tile_grid().x + tile.x) * summary_count; }
uint touching(uint column, uint row, uint word) { return lane_bits[column + word] & lane_bits[row + word]; }
