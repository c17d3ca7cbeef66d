// Does all that is the same across a sprite (curves, light, fog), and drops it into a depth bucket.
#include "lib/fog.glsl"
#include "lib/emit.glsl"
#include "lib/shading.glsl"
#include "order.glsl"

layout(local_size_x = 64) in;

float opacity_now(emitters_item e, Particle p, Billboard b, float size) {
  float pulse = e.twinkle > 0.0 ? ramp(-0.9, 0.6, sin(TAU * (e.twinkle * p.age + unit(hash(p.seed + 4u))))) : 1.0;
  // It fades out before the camera passes through it.
  float clearance = ramp(0.0, size + 0.1, b.depth - frame.camera.near);
  return saturate(gradient(e.color_over_life, life_share(p)).a) * e.opacity * b.coverage * mix(0.08, 1.0, pulse) * clearance;
}

Sprite sprite_of(emitters_item e, Particle p, Billboard b, float size, float opacity) {
  vec3 position = position_now(p);
  vec4 low = vec4(gradient(e.color_over_life, life_share(p)).rgb * e.tint * e.glow, 1.0 - e.additive) * opacity;
  vec4 high = low;
  if (e.lit > 0.0) {
    low.rgb *= mix(vec3(1.0), light_at(position - 0.3 * size * frame.camera.up), e.lit);
    high.rgb *= mix(vec3(1.0), light_at(position + 0.3 * size * frame.camera.up), e.lit);
  }
  // What is submerged is fogged along with the surface above it.
  bool submerged = is_submerged(position);
  if (!submerged) {
    Fog air = fog_at(position, saturate(b.center / frame.size), false);
    low = fogged(low, air);
    high = fogged(high, air);
  }
  vec2 motion = screen_motion(position, position - p.velocity * frame.elapsed);
  float cell = float(e.first_frame) + saturate(life_share(p)) * float(e.frames - 1);
  return Sprite(b, low, high, motion, e.softness * size, cell, e.look, uint(submerged), 0u, 1u);
}

void main() {
  uint slot = thread_index();
  if (slot >= slot_count) return;
  slots[slot].sprite.shown = 0u;
  Particle p = slots[slot].particle;
  if (!is_alive(p)) return;
  emitters_item e = emitters(emitter_of(slot));
  float size = size_now(e, p);
  Billboard b = billboard_at(position_now(p), 0.5 * size, angle_now(e, p), p.velocity * e.stretch);
  float opacity = opacity_now(e, p, b, size);
  bool outside = any(greaterThan(abs(b.center - 0.5 * frame.size), 0.5 * frame.size + billboard_reach(b)));
  if (outside || opacity < 1e-4 || model_piece_count(e.model) > 0) return;

  Sprite sprite = sprite_of(e, p, b, size, opacity);
  uint bucket = bucket_of(b.depth);
  atomicAdd(sprite_count, 1u);
  atomicAdd(shelf_counts[bucket / SHELF], 1u);
  atomicAdd(bucket_counts[bucket], 1u);
  sprite.next_in_bucket = atomicExchange(bucket_heads[bucket], slot + 1u);
  slots[slot].sprite = sprite;
}
