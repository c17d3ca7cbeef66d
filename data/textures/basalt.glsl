// Dark stone, jointed across and fluted along v. Nearly grey. About three metres across.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  float mottle = fractal_noise(uv * 7.0, ivec2(7), 5);
  float flutes = fractal_noise(uv * vec2(20.0, 2.0), ivec2(20, 2), 3);
  vec3 blocks = cell_noise((uv + 0.03 * mottle) * vec2(1.0, 7.0), ivec2(1, 7));
  float joint = ramp(0.06, 0.01, blocks.y - blocks.x) * ramp(0.35, 0.55, fractal_noise(uv * 3.0, ivec2(3), 2));
  float chips = cell_noise((uv + 0.04 * mottle) * vec2(9.0, 6.0), ivec2(9, 6)).x;
  float shade = (0.5 + 0.2 * blocks.z + 0.35 * mottle + 0.2 * flutes) * (1.0 - 0.55 * joint);
  return vec4(vec3(saturate(shade)), saturate(0.2 + 0.1 * blocks.z + 0.25 * mottle + 0.1 * flutes + 0.45 * chips - 0.3 * joint));
}
