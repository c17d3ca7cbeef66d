// Two flipbooks of eight cells: a puff of smoke that frays, then a tongue of flame that burns out.
#include "lib/noise.glsl"

float billows(vec2 p, float t) { return fractal_noise(p * (1.7 - 0.5 * t) + vec2(20.0, 9.0 - 0.5 * t), ivec2(64), 4); }

vec4 puff(vec2 p, float t) {
  float noise = billows(p, t);
  float density = 1.0 - length(p) * 1.15 + 1.5 * (noise - 0.5) - 0.15 * t;
  return vec4(vec3(0.45 + noise), ramp(0.0, 0.75 + 0.4 * t, density) * ramp(1.0, 0.75, length(p)));
}

vec4 tongue(vec2 p, float t) {
  float rise = p.y * 0.5 + 0.5;
  vec2 drift = vec2(2.2, 1.1) * p + vec2(5.0, 30.0 - 1.3 * t);
  float x = p.x + 1.1 * rise * (gradient_noise(drift * 0.7, ivec2(64)) - 0.5);
  float body = 1.0 - length(vec2(x * (1.15 + 2.6 * rise * rise), (p.y + 0.35) * (p.y < -0.35 ? 1.65 : 0.75)));
  float heat = body + (0.4 + 1.1 * t) * (fractal_noise(drift, ivec2(64), 2) - 0.55) - 0.15 * t;
  // The rim is redder than the core.
  vec3 shade = mix(vec3(0.7, 0.25, 0.1), vec3(1.0), ramp(0.1, 0.7, heat));
  return vec4(shade, ramp(0.03, 0.35, heat) * ramp(1.0, 0.85, max(abs(p.x), abs(p.y))));
}

vec4 texel(vec2 uv) {
  ivec2 cell = ivec2(uv * 4.0);
  vec2 p = fract(uv * 4.0) * 2.0 - 1.0;
  float t = float(cell.y % 2 * 4 + cell.x) / 7.0;
  return cell.y < 2 ? puff(p, t) : tongue(p, t);
}
