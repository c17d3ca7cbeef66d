// Bedded limestone, broken into blocks with chipped edges. Nearly grey. About four metres across.
#include "lib/noise.glsl"

#define TEXTURE_SIZE 1024

vec4 texel(vec2 uv) {
  vec2 bent = uv + vec2(0.05, 0.04) * vec2(fractal_noise(uv * 5.0, ivec2(5), 4), fractal_noise(uv * 4.0 + 2.0, ivec2(4), 4));
  vec3 blocks = cell_noise(bent * vec2(3.0, 8.0), ivec2(3, 8));
  vec3 chips = cell_noise(bent * vec2(11.0, 19.0), ivec2(11, 19));
  float mottle = fractal_noise(uv * 7.0, ivec2(7), 6);
  float beds = fractal_noise(bent * vec2(2.0, 36.0), ivec2(2, 36), 3);
  float joint = ramp(0.16, 0.0, blocks.y - blocks.x) * ramp(0.3, 0.55, fractal_noise(uv * 4.0 + 1.0, ivec2(4), 2));
  float face = 0.55 + 0.35 * (blocks.z - 0.5) * ramp(0.0, 0.12, blocks.y - blocks.x) + 0.16 * chips.x + 0.12 * beds + 0.12 * mottle;
  vec3 color = mix(vec3(0.66, 0.68, 0.76), vec3(1.0, 0.95, 0.86), ramp(0.25, 0.75, 0.5 * mottle + 0.3 * beds + 0.2 * blocks.z));
  return vec4(color * (1.0 - 0.3 * joint), saturate(face - 0.35 * joint));
}
