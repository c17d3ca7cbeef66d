// Rounded setts in uneven courses, with dark joints. Nearly grey. About two metres across.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  const ivec2 stones = ivec2(8, 11);
  vec2 p = (uv + 0.035 * vec2(fractal_noise(uv * 5.0, ivec2(5), 2), fractal_noise(uv * 4.0 + 1.0, ivec2(4), 2))) * vec2(stones);
  int course = wrap_cell(floor(p), stones).y;
  p.x += unit(hash(uint(course))) + 0.9 * value_noise(vec2(p.x, float(course)), stones);
  vec3 chance = unit3(hash(wrap_cell(floor(p), stones)));
  vec2 within = fract(p) - 0.5;
  float inside = 0.2 - length(max(abs(within) * vec2(1.3, 1.0) - vec2(0.43, 0.28), 0.0));
  float grit = fractal_noise(uv * 28.0, ivec2(28), 3);
  float dome = sqrt(saturate(inside / 0.2)) * (0.62 - 0.5 * dot(within, within) + dot(within, chance.xy - 0.5) * 0.3);
  vec3 color = mix(vec3(0.62, 0.68, 0.76), vec3(1.0, 0.92, 0.82), chance.z) * (0.6 + 0.3 * chance.x + 0.2 * grit);
  return vec4(mix(vec3(0.16, 0.17, 0.12), color, ramp(-0.01, 0.07, inside)), dome + 0.12 * grit);
}
