#include "lib/gbuffer.glsl"
#include "lib/hash.glsl"

uniform float max_roughness = 0.5;  // [0, 1] Rougher surfaces mirror only the sky, and cost nothing

float glossiness(Surface s) { return ramp(max_roughness, 0.7 * max_roughness - 1e-3, s.roughness); }

// One pixel of each 2 x 2 block sends a ray. They take turns, and anti-aliasing puts them together.
ivec2 tracing_pixel(ivec2 block) {
  uint turn = antialias_enabled ? frame.number : 0u;
  return min(block * 2 + ivec2(turn & 1u, (turn ^ turn >> 1) & 1u), ivec2(frame.size) - 1);
}
