// Finds each sprite's place in the order from far to near, and marks that place in the lanes that it crosses.
#include "order.glsl"

layout(local_size_x = 64) in;

uint rank_of(uint slot, float depth) {
  uint bucket = bucket_of(depth), rank = 0u;
  for (uint shelf = 0u; shelf < bucket / SHELF; ++shelf) rank += shelf_counts[shelf];
  for (uint before = bucket / SHELF * SHELF; before < bucket; ++before) rank += bucket_counts[before];
  // Slots break ties, so the order in which threads filled the bucket does not matter.
  for (uint link = bucket_heads[bucket]; link != 0u; link = slots[link - 1u].sprite.next_in_bucket) {
    float other = slots[link - 1u].sprite.billboard.depth;
    rank += uint(other > depth || (other == depth && link - 1u < slot));
  }
  return rank;
}

void main() {
  uint slot = thread_index();
  if (slot >= slot_count || slots[slot].sprite.shown == 0u) return;
  Billboard b = slots[slot].sprite.billboard;
  uint rank = rank_of(slot, b.depth);
  slots[rank].slot_of_rank = slot;
  ivec2 first = ivec2(max(b.center - billboard_reach(b), 0.0)) / TILE;
  ivec2 last = ivec2(clamp(b.center + billboard_reach(b), vec2(0.0), frame.size - 1.0)) / TILE;
  for (int x = first.x; x <= last.x; ++x) atomicOr(lane_bits[column_start(x) + rank / 32u], 1u << (rank % 32u));
  for (int y = first.y; y <= last.y; ++y) atomicOr(lane_bits[row_start(y) + rank / 32u], 1u << (rank % 32u));
}
