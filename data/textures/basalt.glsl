// Dark stone, jointed across and fluted along v. Nearly grey. About three metres across.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  float mottle = fractal_noise(uv * 7.0, ivec2(7), 5);
  float flutes = fractal_noise(uv * vec2(20.0, 2.0), ivec2(20, 2), 3);
  vec3 blocks = cell_noise((uv + 0.03 * mottle) * vec2(2.0, 6.0), ivec2(2, 6));
  float joint = ramp(0.06, 0.01, blocks.y - blocks.x) * ramp(0.35, 0.55, fractal_noise(uv * 3.0, ivec2(3), 2));
  float pits = ramp(0.2, 0.05, cell_noise(uv * 26.0, ivec2(26)).x) * ramp(0.5, 0.6, mottle);
  float shade = (0.5 + 0.2 * blocks.z + 0.35 * mottle + 0.2 * flutes) * (1.0 - 0.55 * joint - 0.4 * pits);
  return vec4(vec3(saturate(shade)), saturate(0.3 + 0.25 * blocks.z + 0.25 * mottle + 0.2 * flutes - 0.4 * joint - 0.2 * pits));
}
