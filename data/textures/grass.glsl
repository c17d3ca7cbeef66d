// Turf seen from above, as short brush strokes. Nearly grey. About three metres across.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  vec2 combed = uv + 0.06 * vec2(fractal_noise(uv * 6.0, ivec2(6), 2), fractal_noise(uv * 6.0 + 3.0, ivec2(6), 2));
  vec3 along = cell_noise(combed * vec2(90.0, 26.0), ivec2(90, 26));
  vec3 across = cell_noise(combed * vec2(26.0, 90.0), ivec2(26, 90));
  float blades = max(ramp(0.7, 0.1, along.x) * along.z, ramp(0.7, 0.1, across.x) * across.z);
  float patches = fractal_noise(uv * 4.0, ivec2(4), 4);
  float height = 0.6 * blades + 0.4 * patches;
  return vec4(mix(vec3(0.52, 0.66, 0.66), vec3(1.0, 1.0, 0.85), ramp(0.05, 0.7, height)), height);
}
