// Chipped stone with hairline cracks and lichen. Nearly grey. About two metres across.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  vec2 bent = uv + 0.09 * vec2(fractal_noise(uv * 4.0, ivec2(4), 4), fractal_noise(uv * 5.0 + 2.0, ivec2(5), 4));
  vec3 slabs = cell_noise(bent * vec2(3.0, 4.0), ivec2(3, 4));
  float chips = cell_noise(bent * 11.0, ivec2(11)).x;
  float mottle = fractal_noise(uv * 6.0, ivec2(6), 6);
  float crack = ramp(0.05, 0.0, slabs.y - slabs.x) * ramp(0.42, 0.58, fractal_noise(uv * 3.0, ivec2(3), 2));
  float height = saturate(0.15 + 0.35 * slabs.x + 0.2 * chips + 0.35 * mottle - 0.25 * crack);
  vec3 color = mix(vec3(0.62, 0.64, 0.7), vec3(0.95, 0.92, 0.86), ramp(0.25, 0.75, mottle)) * (1.0 - 0.45 * crack);
  float lichen = ramp(0.64, 0.68, fractal_noise(uv * 9.0 + 3.0, ivec2(9), 4));
  return vec4(mix(color, vec3(1.0, 1.0, 0.85), 0.7 * lichen), height);
}
