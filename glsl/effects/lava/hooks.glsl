#include "lib/noise.glsl"
#include "lib/surface.glsl"

uniform float swell = 0.15;       // [0, 2] Metres that crests rise and troughs fall
uniform float swell_size = 2.5;   // [0.2, 50, log] Metres across a swell
uniform float rate = 0.22;        // [0, 2] Swells a second
uniform float direction = 180.0;  // [-360, 360] Where it flows to, in degrees from -Z toward +X
uniform float speed = 0.25;       // [0, 5] Metres a second that the crust drifts
uniform float crust = 0.55;       // [0, 1] How much of it has cooled
uniform float plate_size = 0.7;   // [0.05, 10, log] Metres across a plate of crust
uniform float glow = 5.0;         // [0, 100, log] Brightness of the hottest melt
uniform vec3 hot = vec3(1.0, 0.25, 0.018);   // [color] The melt on a crest
uniform vec3 cool = vec3(1.0, 0.025, 0.002); // [color] The melt as it sets
uniform bool bank = false;        // This material is the shore: it keeps still, and the lava heats and lights it
uniform float level = 0.0;        // [-500, 500] For a bank, the lava's mean height
uniform float seep = 0.3;         // [0.01, 5, log] For a bank, metres above the lava that are red hot
uniform float shine = 3.0;        // [0, 50, log] For a bank, metres above the lava that its light reaches

const int PERIOD = 64;

// From -1 in a trough to 1 on a crest: a sine in time, whose size and timing are noise over the ground.
float heave(vec2 place) {
  vec2 p = place / swell_size;
  return wave(rate, 1.3 * value_noise(p) + 0.2 * p.y) * (0.45 + 0.55 * value_noise(p * 0.6 + 17.0));
}

// In plates, with y downstream. Eddies that stand still knead the crust as it passes through them.
vec2 crust_place(vec2 place) {
  vec2 p = rotate(radians(180.0 - direction), place) / plate_size;
  p += 2.2 * vec2(gradient_noise(p * 0.23, ivec2(PERIOD)), gradient_noise(p * 0.23 + 31.0, ivec2(PERIOD)));
  return vec2(p.x, 0.7 * p.y - float(PERIOD) * phase(0.7 * speed / plate_size / float(PERIOD)));
}

vec3 radiance(float heat) { return mix(cool, hot, heat * heat) * (glow * heat * heat * heat); }

void melt(inout Surface s) {
  float lift = heave(s.position.xz);
  vec2 p = crust_place(s.position.xz);
  float grain = fractal_noise(p * 3.0, ivec2(PERIOD * 3), 3);
  vec3 plates = cell_noise(p + 0.3 * grain, ivec2(PERIOD)), chips = cell_noise(p * 3.0 + grain, ivec2(PERIOD * 3));
  float streams = fractal_noise(p * vec2(0.25, 0.125), ivec2(PERIOD / 4, PERIOD / 8), 2);

  // Crests and streams pull the plates apart, and troughs close them.
  float open = 0.75 * square(saturate(1.05 - crust + 0.3 * lift + 2.2 * (streams - 0.5))) + 0.015;
  float footprint = 0.7 * length(abs(s.position_dx) + abs(s.position_dy)) / plate_size;
  float inland = plates.y - plates.x + 0.2 * (chips.z - 0.5) * open - open;
  float molten = ramp(0.015 + footprint, -0.015 - footprint, inland) * mix(1.0, saturate(2.0 * open), saturate(footprint));
  float cracks = ramp(0.12 + 3.0 * footprint, 0.0, chips.y - chips.x) / (1.0 + 20.0 * footprint);

  float skin_heat = (0.45 + 0.25 * cracks) * exp(-max(inland, 0.0) * (9.0 - 6.0 * cracks));
  // Even open melt wrinkles as it cools, and carries flecks of slag.
  float wrinkles = abs(fractal_noise(p * vec2(5.0, 9.0) + 3.0 * grain, ivec2(5, 9) * PERIOD, 2) - 0.5);
  float slag = ramp(0.3, 0.18, chips.x + 0.6 * chips.z + wrinkles - 0.2);
  float detail = (0.09 - 0.9 * wrinkles - 0.3 * slag) / (1.0 + 12.0 * footprint);
  float melt_heat = 0.64 + 0.36 * saturate(-1.9 * inland) + 0.4 * (grain - 0.5) + detail;
  s.emission += radiance(mix(skin_heat, max(melt_heat, 0.0), molten) * (0.86 + 0.16 * lift));
  s.albedo *= (0.5 + 0.6 * plates.z) * (0.4 + 1.2 * grain) * (1.0 - molten);
  s.normal = safe_normalize(s.normal + 0.5 * (unit3(hash(floatBitsToUint(chips.z))) - 0.5) * (1.0 - molten));
}

void heat_bank(inout Surface s) {
  float above = max(s.position.y - level - swell * heave(s.position.xz), 0.0);
  float ragged = 0.4 + 1.2 * value_noise(s.position * vec3(5.0, 2.0, 5.0));
  // The river is a glowing floor, which lights what faces down the most.
  float seen = square(0.5 - 0.5 * s.normal.y) * 0.7 + 0.3 * (0.5 - 0.5 * s.normal.y);
  s.emission += s.albedo * s.occlusion * radiance(0.88) * seen * exp(-above / max(shine, 1e-3));
  s.emission += radiance(0.76 * exp(-0.6 * above / (seep * ragged)) * (0.85 - 0.2 * s.normal.y + 0.15 * ragged));
}

void vertex(inout Vertex v) {
  if (!bank) v.position.y += swell * heave(v.position.xz);
}

void surface(inout Surface s) {
  if (bank) heat_bank(s);
  else melt(s);
}
