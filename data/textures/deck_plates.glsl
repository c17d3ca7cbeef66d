// Worn metal floor plates with seams, bolts and a few gratings. Nearly grey. About eight metres across.
#include "lib/noise.glsl"

#define TEXTURE_SIZE 1024

vec4 texel(vec2 uv) {
  vec2 grid = uv * vec2(6.0, 4.0);
  grid.y += 0.5 * floor(grid.x);
  vec3 plate = unit3(hash(wrap_cell(floor(grid), ivec2(6, 4))));
  vec2 inset = (0.5 - abs(fract(grid) - 0.5)) * vec2(1.0, 1.5);
  float edge = min(inset.x, inset.y);
  float seam = ramp(0.025, 0.006, edge), bolt = ramp(0.028, 0.015, distance(inset, vec2(0.09)));
  float slots = step(0.82, plate.y) * ramp(0.15, 0.17, edge) * ramp(-0.3, 0.3, sin(grid.y * TAU * 12.0));
  float wear = fractal_noise(uv * 7.0, ivec2(7), 6);
  float shade = (0.6 + 0.35 * plate.x) * (0.65 + 0.7 * wear) * (1.0 - 0.8 * max(seam, slots));
  float tilt = 0.5 * (plate.z - 0.5) * (fract(grid.y) - 0.5);
  return vec4(vec3(saturate(shade)), saturate(0.6 + tilt + 0.25 * bolt - 0.4 * max(seam, slots) + 0.04 * wear));
}
