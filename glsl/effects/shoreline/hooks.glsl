#include "lib/noise.glsl"
#include "water/water.glsl"

uniform int resolution = 1024;     // [64, 2048, log] Texels across the field; moving objects get half
uniform float shore_width = 0.9;   // [0.05, 4, log] Metres from terrain at which foam begins
uniform float shore_lines = 2.2;   // [0, 8] Lines across that width
uniform float shore_rate = 0.22;   // [0, 3] Lines that reach the bank each second
uniform float ring_width = 0.42;   // [0.05, 4, log] Metres from an object at which foam ends
uniform float ring_lines = 2.0;    // [0, 8] Rings across that width
uniform float ring_rate = 0.45;    // [0, 3] Rings that leave an object each second
uniform float thickness = 0.3;     // [0, 1] Share of the gap between lines that is foam
uniform float waviness = 0.5;      // [0, 1] How much the lines wander and break up
uniform float opacity = 0.8;       // [0, 1] How white the foam is

// `away` runs from 0 at the edge to 1 where foam ends. Lines thin out with it, above a solid collar.
float foam_lines(float away, float lines, float travel, float noise) {
  float across = abs(fract(away * lines + travel) - 0.5) * 2.0;
  float half_width = thickness * (1.0 - away) * (1.0 + 3.0 * waviness * noise) - 0.04;
  float line = ramp(half_width + 0.05, half_width - 0.05, across) * ramp(1.0, 0.55, away);
  return max(line, ramp(0.19, 0.13, away - 0.12 * waviness * noise));
}

void cover_water(WaterPoint p, inout float foam) {
#if variant_depth
  vec2 metres = vec2(100.0, 3.0 * p.depth);
#else
  vec2 uv = water_detail_uv(p.position.xz - 0.15 * p.normal.xz);
  if (uv != saturate(uv)) return;
  vec2 metres = textureLod(field, uv, 0.0).rg;
  metres.x = min(metres.x, textureLod(moving_field, uv, 0.0).r);
#endif
  vec2 away = metres / vec2(ring_width, shore_width);
  if (min(away.x, away.y) >= 1.0) return;
  const int period = 64;
  vec2 drift = phase(vec2(0.11, 0.07) / float(period)) * float(period);
  float broad = value_noise(p.position.xz * 1.1 + drift, ivec2(period)) - 0.5;
  float fine = value_noise(p.position.xz * 5.0 - 3.0 * drift, ivec2(period)) - 0.5;
  float rings = foam_lines(away.x, ring_lines, waviness * broad - phase(ring_rate), fine);
  float wash = foam_lines(away.y, shore_lines, waviness * (1.6 * broad + 0.3 * fine) + phase(shore_rate), broad + 0.6 * fine);
  foam = max(foam, max(rings, wash) * opacity);
}
