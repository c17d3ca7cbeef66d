// Gives each emitter a run of slots: a ring for its stream, then room for its bursts.
#include "emitters.glsl"

layout(local_size_x = 1) in;

void main() {
  uint total = 0u;
  for (int i = 0; i < emitters_count; ++i) {
    emitters_item e = emitters(i);
    first_slots[i] = total;
    total += stream_slots(e) + uint(e.burst) * place_count(e) * overlapping_bursts(e);
  }
  slot_count = min(total, uint(slots.length()));
  slot_groups = uvec3((slot_count + 63u) / 64u, 1u, 1u);
}
