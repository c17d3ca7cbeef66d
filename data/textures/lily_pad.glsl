// Veins that fan out from uv (0, 0), the middle of a disc.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  vec2 p = fract(uv + 0.5) - 0.5;
  float radius = length(p);
  float mottle = fractal_noise(uv * 9.0, ivec2(9), 4);
  float spokes = atan(p.y, p.x) / TAU * 13.0 + 0.2 * mottle;
  float from_spoke = abs(fract(spokes) - 0.5);
  float fork = abs(from_spoke - 0.3 * ramp(0.2, 0.5, radius));
  float vein = ramp(0.005, 0.001, fork * radius * 0.48) * ramp(0.55, 0.1, radius);
  vec3 color = mix(vec3(0.62, 0.74, 0.72), vec3(0.85, 0.88, 0.7), mottle);
  return vec4(mix(color, vec3(1.15, 1.15, 0.8), vein), 0.8 * sqrt(fork) + 0.2 * mottle);
}
