#include "emitters.glsl"
#include "lib/emit.glsl"

layout(local_size_x = 64) in;

void main() {
  uint slot = thread_index();
  if (slot >= slot_count) return;
  emitters_item e = emitters(emitter_of(slot));
  Particle p = slots[slot].particle;
  if (!is_alive(p) || model_piece_count(e.model) == 0) return;
  uint seed = p.seed + 3u;
  vec4 color = gradient(e.color_over_life, life_share(p));
  vec4 rotation = e.spin > 0.0 ? rotation_about(random_direction(seed), angle_now(e, p)) : rotation_facing(p.velocity);
  Placement now = Placement(position_now(p), rotation, vec3(max(size_now(e, p), 1e-4)), color.rgb * e.tint, color.a, p.seed);
  Placement before = now;
  before.position -= p.velocity * frame.elapsed;
  emit_instance(e.model, now, before, ANY_LOD);
}
