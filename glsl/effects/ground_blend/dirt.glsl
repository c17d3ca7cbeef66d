// Trodden earth with a few pebbles.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  float lumps = fractal_noise(uv * 7.0, ivec2(7), 6);
  vec3 stones = cell_noise(uv * 30.0, ivec2(30));
  float pebble = ramp(0.0, 0.15, 1.6 * (stones.z - 0.74) - stones.x);
  vec3 earth = mix(vec3(0.085, 0.055, 0.04), vec3(0.2, 0.14, 0.085), ramp(0.25, 0.75, lumps));
  return vec4(mix(earth, vec3(0.3, 0.27, 0.23), pebble), saturate(1.4 * lumps - 0.25 + 0.35 * pebble));
}
