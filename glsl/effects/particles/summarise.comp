// Lets a pixel skip 1,024 sprites with one read.
#include "order.glsl"

layout(local_size_x = 4, local_size_y = 4, local_size_z = 4) in;

void main() {
  ivec2 tile = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(tile, tile_grid()))) return;
  uint column = column_start(tile.x), row = row_start(tile.y);
  for (uint summary = gl_LocalInvocationID.z; summary < summary_count; summary += gl_WorkGroupSize.z) {
    uint used = 0u;
    for (uint word = 0u; word < 32u; ++word) used |= uint(touching(column, row, summary * 32u + word) != 0u) << word;
    lane_bits[summary_start(tile) + summary] = used;
  }
}
