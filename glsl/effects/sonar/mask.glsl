// One square of a survey grid: faint lines, and a bright cross where they meet.
#define TEXTURE_SIZE 128

vec4 texel(vec2 uv) {
  vec2 off = abs(uv - 0.5);
  float line = ramp(0.035, 0.015, min(off.x, off.y));
  return vec4(vec3(line * mix(0.35, 1.0, ramp(0.16, 0.13, max(off.x, off.y)))), 1.0);
}
