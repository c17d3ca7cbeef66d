// Enters each living print in the cells that it touches, so that a pixel tests two prints and not all of them.
#include "prints.glsl"

layout(local_size_x = 64) in;

void main() {
  if (thread_index() >= uint(capacity)) return;
  Footprint print = footprints[thread_index()];
  if (print.number == 0u || freshness(print) <= 0.0) return;
  vec2 extent = size * (0.4 + 0.35 * abs(print.forward));
  ivec2 first = cell_of(print.position.xz - extent), last = cell_of(print.position.xz + extent);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      int cell = cell_start(ivec2(x, y));
      // Whichever loses first place tries for second, which gives the same two in any order.
      atomicMax(print_cells[cell + 1], min(atomicMax(print_cells[cell], print.number), print.number));
    }
  }
}
