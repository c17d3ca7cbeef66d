// Riveted metal panels of mixed sizes, near white so that a material's colour paints them. Alpha is the height.
#define TEXTURE_SIZE 1024
#include "lib/noise.glsl"

vec4 texel(vec2 uv) {
  // Each of four squares is halved a few times, this way or that.
  vec2 size = vec2(0.5), corner = floor(uv * 2.0) * 0.5;
  uint dice = hash(ivec2(corner * 2.0) + 3);
  for (int i = 0; i < 2 && random(dice) < 0.75; ++i) {
    size *= random(dice) < 0.5 ? vec2(0.5, 1.0) : vec2(1.0, 0.5);
    corner = floor(uv / size) * size;
    dice = hash(dice + hash(ivec2(corner * 64.0)));
  }
  vec2 inset = 0.5 * size - abs(uv - corner - 0.5 * size);
  float margin = min(inset.x, inset.y);
  float seam = ramp(0.0035, 0.0015, margin), rivet = ramp(0.0055, 0.0035, distance(inset, vec2(0.018)));
  float slots = step(random(dice), 0.16) * step(0.04, margin) * ramp(0.2, 0.6, sin(uv.y * TAU * 56.0));
  float grime = fractal_noise(uv * 5.0, ivec2(5), 5);
  float shade = (0.78 + 0.22 * random(dice)) * (1.0 - 0.14 * ramp(0.52, 0.56, grime + 0.25 * ramp(0.03, 0.0, margin)));
  shade *= 1.0 - 0.85 * max(seam, 0.7 * max(slots, rivet));
  return vec4(vec3(shade), 0.8 - 0.6 * max(seam, slots) + 0.1 * grime);
}
