// Red says when a place opens: honeycomb cells, in cloudy patches. Green is the cells' walls and blue is a cloud.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  // Whole numbers of columns and rows, in a ratio near the square root of 3, so that regular hexagons tile.
  const vec2 cells = vec2(14.0, 8.0), pitch = vec2(1.0, 1.7320508);
  vec2 p = uv * cells;
  vec2 even = (fract(p) - 0.5) * pitch, odd = (fract(p + 0.5) - 0.5) * pitch;
  vec2 within = dot(even, even) < dot(odd, odd) ? even : odd;
  vec2 center = (p - within / pitch) / cells;
  float to_wall = 0.5 - max(abs(within.x), dot(abs(within), 0.5 * pitch));
  float order = ramp(0.15, 0.85, fractal_noise(center * 2.0, ivec2(2), 3));
  return vec4(0.85 * order + 0.3 * to_wall, ramp(0.06, 0.0, to_wall), fractal_noise(uv * 3.0, ivec2(3), 3), 1.0);
}
