// Old bricks, four by ten, that stand out of their mortar unevenly.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  const vec2 courses = vec2(4.0, 10.0);
  vec2 wobble = vec2(fractal_noise(uv * 12.0, ivec2(12), 3), fractal_noise(uv * 12.0 + 5.0, ivec2(12), 3)) - 0.5;
  vec2 at = (uv + 0.014 * wobble) * courses;
  at.x += 0.5 * floor(at.y);
  vec3 chance = unit3(hash(wrap_cell(floor(at) - vec2(floor(at.y / courses.y) * 5.0, 0.0), ivec2(courses))));
  vec2 inside = fract(at) - 0.5;
  vec2 corner = (abs(inside) - 0.5) / courses + 0.024;
  float from_joint = 0.024 - length(max(corner, 0.0));
  float brick = ramp(0.003, 0.016, from_joint);
  float grain = fractal_noise(uv * 28.0, ivec2(28), 4);
  float face = 0.62 + 0.3 * chance.x + 0.2 * inside.x * (chance.y - 0.5) + 0.14 * (grain - 0.5);
  vec3 clay = mix(vec3(0.5, 0.17, 0.09), vec3(0.78, 0.42, 0.24), chance.z) * (0.65 + 0.7 * grain);
  return vec4(mix(vec3(0.42, 0.38, 0.32) * (0.6 + 0.8 * grain), clay, ramp(0.1, 0.35, brick)), mix(0.2 * grain, face, brick));
}
