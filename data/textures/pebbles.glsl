// Rippled sand with drifts of pebbles. Nearly grey. About three metres across.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  float drift = fractal_noise(uv * 3.0, ivec2(3), 3);
  float ripple = 0.5 + 0.5 * sin(TAU * (uv.y * 14.0 + uv.x * 3.0 + 3.0 * drift));
  float grit = fractal_noise(uv * 64.0, ivec2(64), 3);
  vec4 ground = vec4(vec3(0.72 + 0.08 * ripple + 0.2 * grit), 0.15 * ripple + 0.05 * grit);
  for (int cells = 44; cells > 10; cells /= 2) {
    vec3 stone = cell_noise(uv * float(cells), ivec2(cells));
    float radius = 0.5 * ramp(0.2, 1.1, stone.z * (0.5 + drift)) + 1e-3;
    float dome = sqrt(saturate(1.0 - square(stone.x / radius))) * ramp(0.0, 0.15, stone.y - stone.x);
    vec3 color = mix(vec3(0.42, 0.47, 0.55), vec3(1.0, 0.95, 0.9), fract(stone.z * 17.0));
    ground.rgb *= 1.0 - 0.35 * ramp(radius * 1.4, radius, stone.x);
    ground = mix(ground, vec4(color, 0.2 + dome * radius * 32.0 / float(cells)), ramp(0.0, 0.4, dome));
  }
  return ground;
}
