// Weathered timber, with its grain along v. Nearly grey, so that the mesh gives the hue. About a metre across.
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  vec3 knots = cell_noise(uv * vec2(4.0, 2.0), ivec2(4, 2));
  float knot = ramp(0.3, 0.0, knots.x) * step(0.55, knots.z);
  float wander = fractal_noise(uv * vec2(4.0, 2.0), ivec2(4, 2), 3) + 0.6 * knot;
  float rings = fract(uv.x * 22.0 + 3.5 * wander);
  float grain = ramp(0.0, 0.7, rings) * ramp(1.0, 0.8, rings);
  float fibres = fractal_noise(uv * vec2(70.0, 3.0), ivec2(70, 3), 3);
  float split = ramp(0.26, 0.17, fractal_noise(uv * vec2(24.0, 1.0), ivec2(24, 1), 2));
  float stain = fractal_noise(uv * vec2(7.0, 2.0), ivec2(7, 2), 4);
  float height = saturate(0.25 + 0.25 * grain + 0.5 * fibres - 0.6 * split - 0.3 * knot * knot);
  vec3 color = mix(vec3(0.42, 0.34, 0.3), vec3(1.0), ramp(0.0, 0.8, height));
  return vec4(color * mix(vec3(0.78, 0.74, 0.68), vec3(1.0), ramp(0.3, 0.65, stain)), height);
}
