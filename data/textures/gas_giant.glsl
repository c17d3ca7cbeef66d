// The belts and storms of a gas giant, in blues. The belts run along u.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  vec2 eddies = vec2(fractal_noise(uv * vec2(9.0, 14.0), ivec2(9, 14), 4), fractal_noise(uv * vec2(8.0, 12.0) + 3.0, ivec2(8, 12), 4));
  float belts = fractal_noise((uv + vec2(0.12, 0.06) * eddies) * vec2(2.0, 13.0), ivec2(2, 13), 4);
  vec3 deep = mix(vec3(0.05, 0.12, 0.3), vec3(0.15, 0.5, 0.62), ramp(0.35, 0.52, belts));
  return vec4(mix(deep, vec3(0.9, 0.95, 1.0), ramp(0.55, 0.66, belts)), 1.0);
}
