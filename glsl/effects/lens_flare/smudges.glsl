// Dried droplets and dust on a lens: out-of-focus discs of several sizes, over a faint smear.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  vec3 color = vec3(0.12 * ramp(0.5, 0.8, fractal_noise(uv * vec2(3.0, 7.0), ivec2(3, 7), 4)));
  for (int layer = 0; layer < 7; ++layer) {
    int cells = 7 + layer * layer;
    vec2 p = uv * float(cells) + 0.37 * float(layer);
    uint bits = hash(ivec3(wrap_cell(floor(p), ivec2(cells)), layer));
    vec3 chance = unit3(hash(bits));
    float radius = distance(fract(p), 0.3 + 0.4 * unit2(bits)) / (0.14 + 0.15 * chance.x);
    float disc = ramp(1.0, 0.8, radius) * (0.6 + 0.4 * radius * radius);
    color += disc * ramp(0.55, 1.0, chance.y) * mix(vec3(0.6, 0.5, 0.4), vec3(0.4, 0.5, 0.6), chance.z);
  }
  return vec4(color, 1.0);
}
