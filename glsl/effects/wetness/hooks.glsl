#include "height_map/lookup.glsl"
#include "lib/noise.glsl"
#include "lib/surface.glsl"

uniform float amount = 1.0;       // [0, 1] From dry to soaked
uniform float darkening = 0.5;    // [0, 1] How much darker a soaked, porous surface is
uniform float film = 0.22;        // [0, 1] Roughness of a soaked surface
uniform float spray = 0.3;        // [0, 2] Metres over which the edge of a shelter fades
uniform float puddles = 0.45;     // [0, 1] How much of level ground they cover
uniform float puddle_size = 2.5;  // [0.2, 20, log] Metres across
uniform float pooling = 6.0;      // [0, 50] How strongly they prefer the height map's hollows
uniform float sheen = 0.15;       // [0, 1] Extra reflection of puddles seen from above; 0 is real water
uniform float rings = 0.5;        // [0, 2] Steepness of the rings that drops make
uniform float ring_size = 0.16;   // [0.03, 1, log] Metres of radius that a ring grows to
uniform float ring_rate = 1.5;    // [0, 6] Rings a second in each place

// The share of the rain that arrives, from a ring of taps a little off the surface and up the rain's slant.
float exposure(Surface s) {
  const int taps = by_quality(1, 4, 6);
  float margin = 1.5 * height_map_texel_metres(), open = 0.0;
  vec3 start = s.position + s.normal * margin;
  for (int i = 0; i < taps; ++i) {
    vec2 aside = rotate(TAU * (float(i) + dither(s.pixel)) / float(taps), vec2(spray * sqrt((float(i) + 0.5) / float(taps)), 0.0));
    // A tap that slides uphill meets the surface itself, up to a slope of about 60 degrees.
    float clear = start.y + margin + 1.7 * length(aside);
    vec2 xz = start.xz + aside;
    open += float(height_map_top_at(xz) < clear && height_map_top_at(xz - 2.0 * rain_slant) < clear + 2.0);
  }
  return open / float(taps) * ramp(-0.6, 0.1, s.normal.y);
}

// 0 to 1. Water stands on level tops, in hollows first, and creeps along joints, where the normal tilts.
float puddle_at(Surface s) {
  const float apart = 0.12;
  vec2 xz = s.position.xz, rise = vec2(0.0);
  float hollow = 0.0;
  if (height_map_covers(abs(xz - height_map_center) + height_map_center + 2.0 * apart)) {
    rise = abs(vec2(height_map_ground_at(xz + vec2(apart, 0.0)), height_map_ground_at(xz + vec2(0.0, apart))) - s.position.y) / apart;
    hollow = clamp((height_map_blurred_at(xz) - s.position.y) * pooling, -0.3, 0.12);
  }
  float depth = puddles + hollow - fractal_noise(xz / puddle_size + 500.0, ivec2(NO_PERIOD), 3) + min(0.4 * length(s.normal.xz), 0.09);
  return ramp(0.0, 0.06, depth) * ramp(0.3, 0.15, length(rise)) * ramp(0.3, 0.6, s.normal.y) * ramp(0.0, 0.1, puddles);
}

// Each cell of a few shifted grids holds one ring at a time, a short train of waves that spreads and dies.
vec2 ring_slope(vec2 xz) {
  vec2 slope = vec2(0.0);
  for (int layer = 0; layer < by_quality(1, 3, 4); ++layer) {
    vec2 p = xz / (2.6 * ring_size) + float(layer) * vec2(0.37, 0.61);
    uint cell = hash(ivec3(floor(p), layer));
    // Sixteen rings make a cycle, each in a place of its own.
    float turns = 16.0 * fract(phase(ring_rate / 16.0) + unit(cell)), age = fract(turns);
    vec2 away = (fract(p) - 0.5 - 0.22 * (unit2(hash(cell + uint(turns))) - 0.5)) * 2.6;
    float behind = age - length(away);
    slope += safe_normalize(away) * sin(26.0 * behind) * ramp(0.0, 0.06, behind) * ramp(0.5, 0.1, behind) * square(1.0 - age);
  }
  return slope;
}

void change_surface(inout Surface s) {
  if (material_has_tag(tag_no_wetness)) return;
  float wet = amount * exposure(s);
  if (wet <= 0.0) return;
  float pool = s.normal.y > 0.3 ? puddle_at(s) * ramp(0.5, 0.9, wet) : 0.0;
  // Water fills the pores of rough things, and light that it traps there is lost.
  s.albedo *= 1.0 - darkening * wet * mix(0.4, 1.0, s.roughness) * (1.0 - s.metallic);
  s.roughness = mix(mix(s.roughness, min(s.roughness, film), wet), 0.02, pool);
  if (pool <= 0.0) return;

  float pixel_metres = distance(s.position, frame.camera.position) / frame.camera.pixels_per_metre;
  vec2 slope = rings * ring_slope(s.position.xz) * ramp(0.25 * ring_size, 0.03 * ring_size, pixel_metres);
  s.normal = safe_normalize(mix(s.normal, vec3(-slope.x, 1.0, -slope.y), pool));
  s.albedo = mix(s.albedo, vec3(0.5), sheen * pool * pool);
  s.metallic = mix(s.metallic, 1.0, min(6.0 * sheen, 0.9) * pool);
}
