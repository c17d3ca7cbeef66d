// Short, mossy grass in cushions.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  float cushions = fractal_noise(uv * 9.0, ivec2(9), 3);
  vec3 tufts = cell_noise(uv * 70.0, ivec2(70));
  float height = saturate(1.3 * cushions - 0.35 + 0.45 * ramp(0.8, 0.0, tufts.x) * (0.4 + 0.6 * tufts.z));
  return vec4(mix(vec3(0.025, 0.075, 0.03), vec3(0.17, 0.3, 0.06), height), height);
}
