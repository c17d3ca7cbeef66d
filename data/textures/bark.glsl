// Furrowed bark, with its plates along v. Nearly grey. About a metre across.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  vec2 bent = uv + 0.07 * vec2(fractal_noise(uv * 5.0, ivec2(5), 3), fractal_noise(uv * 9.0, ivec2(9), 2));
  vec3 plates = cell_noise(bent * vec2(11.0, 2.0), ivec2(11, 2));
  float flakes = fractal_noise(uv * vec2(30.0, 10.0), ivec2(30, 10), 3);
  float height = ramp(0.0, 0.45, plates.y - plates.x) * (0.55 + 0.2 * plates.z) + 0.25 * flakes;
  float lichen = ramp(0.6, 0.7, fractal_noise(uv * 4.0, ivec2(4), 5)) * height;
  return vec4(mix(mix(vec3(0.36, 0.3, 0.3), vec3(1.0), height), vec3(0.85, 1.0, 0.8), lichen), height);
}
