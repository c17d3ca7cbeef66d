// Overlapping leaves, which break up the smooth core of a crown. Nearly grey. About two metres across.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  const int cells = 12;
  vec2 p = uv * float(cells);
  vec4 found = vec4(0.4, 0.52, 0.55, 0.0);
  float top = 0.0;
  for (int i = 0; i < 50; ++i) {
    vec2 cell = floor(p) + vec2(i % 5 - 2, i / 5 % 5 - 2);
    uint bits = hash(ivec3(wrap_cell(cell, ivec2(cells)), i / 25));
    vec3 chance = unit3(hash(bits));
    vec2 along = vec2(sin(3.0 * chance.x - 1.5), cos(3.0 * chance.x - 1.5));
    vec2 local = (p - cell - unit2(bits)) * mat2(along.y, -along.x, along);
    if (abs(local.x) > 0.48 * (1.0 - square(local.y / 0.9)) || chance.y < top) continue;
    top = chance.y;
    float light = saturate(0.25 + 0.75 * top - 0.25 * local.y);
    found = vec4(mix(vec3(0.55, 0.66, 0.68), vec3(1.1, 1.08, 0.9), light), 0.5 + 0.3 * dot(local, vec2(chance.z * 2.0 - 1.0, -0.5)));
  }
  return found;
}
