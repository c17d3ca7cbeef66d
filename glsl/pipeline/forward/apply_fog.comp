#include "lib/columns.glsl"
#include "lib/fog.glsl"

COLUMN_GROUPS;

void apply(ivec2 pixel) {
  float depth = depth_at(pixel);
  Fog air = fog_at(world_position(pixel_uv(pixel), depth), pixel_uv(pixel), depth >= SKY_DEPTH);
  imageStore(scene_color_image, pixel, vec4(storable(fogged(vec4(imageLoad(scene_color_image, pixel).rgb, 1.0), air).rgb), 1.0));
}

void main() { FOR_PIXELS(column_on_screen(column_foot()), pixel, apply(pixel)) }
