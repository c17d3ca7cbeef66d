// Trowelled lime plaster, blotched and streaked by weather. Nearly white. About three metres across.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  float trowel = fractal_noise(uv * 9.0, ivec2(9), 5);
  float streaks = fractal_noise(uv * vec2(22.0, 2.0), ivec2(22, 2), 3);
  float blotches = fractal_noise(uv * 3.0, ivec2(3), 5);
  float flaked = ramp(0.33, 0.31, blotches);
  vec3 color = mix(vec3(0.62, 0.63, 0.6), vec3(1.0), ramp(0.3, 0.6, 0.55 * blotches + 0.45 * streaks));
  return vec4(color * (0.85 + 0.2 * trowel) * mix(vec3(1.0), vec3(0.8, 0.68, 0.6), flaked), trowel - 0.3 * flaked);
}
