// Worn bricks in a herringbone, each settled to its own height and tilt. Eight bricks' lengths across.
#define TEXTURE_SIZE 1024
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  const ivec2 cells = ivec2(16);
  vec2 wobble = vec2(fractal_noise(uv * 14.0, ivec2(14), 3), fractal_noise(uv * 14.0 + 5.0, ivec2(14), 3)) - 0.5;
  vec2 at = uv * vec2(cells) + 0.22 * wobble;
  // Along each diagonal, cells are in turn the two halves of a lying brick and the two of a standing one.
  int role = int(floor(at.x) - floor(at.y)) & 3;
  vec2 extent = role < 2 ? vec2(2.0, 1.0) : vec2(1.0, 2.0);
  vec2 corner = floor(at) - vec2(role == 1, role == 2);
  uint bits = hash(wrap_cell(corner, cells));
  vec3 chance = unit3(bits);
  vec2 inside = at - corner - 0.5 * extent;
  float from_joint = 0.2 - length(max(abs(inside) - 0.5 * extent + 0.2, 0.0));
  float brick = ramp(0.01, 0.14, from_joint);
  float grain = fractal_noise(uv * 40.0, ivec2(40), 4);
  float face = 0.5 + 0.4 * chance.x + 0.2 * dot(inside, unit2(hash(bits)) - 0.5) + 0.16 * (grain - 0.5);
  vec3 clay = mix(vec3(0.36, 0.13, 0.08), vec3(0.58, 0.33, 0.2), chance.z) * (0.55 + 0.3 * chance.y + 0.6 * grain);
  return vec4(mix(vec3(0.05, 0.04, 0.035), clay, ramp(0.05, 0.6, brick)), saturate(mix(0.1 * grain, face, brick)));
}
