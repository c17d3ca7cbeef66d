// The mist, and the light that it sends toward the camera.
#include "lib/lights.glsl"
#include "lib/noise.glsl"
#include "lookup.glsl"
#include "sky/sky.glsl"

uniform float density = 0.025;           // [0, 1, log] Share of light lost in each metre, at and below the base height
uniform float base = 0.0;                // [-500, 500] The height above which it thins
uniform float thinning = 0.05;           // [0, 4, log] How fast it thins, for each metre of height
uniform float patchiness = 0.6;          // [0, 1] How far noise gathers it into wisps
uniform float patch_size = 4.0;          // [0.2, 200, log] Metres across a wisp
uniform vec3 drift = vec3(0.3, 0.05, 0.1);  // [-20, 20] Metres a second that the wisps move
uniform vec3 tint = vec3(1.0);           // [color] Multiplies the light that it scatters
uniform float anisotropy = 0.45;         // [-0.9, 0.9] Above 0 it is brightest when looking toward a light
uniform float sun_gain = 1.0;            // [0, 50, log] Multiplies the sun's shafts
uniform float lamp_gain = 1.0;           // [0, 50, log] Multiplies the glow of lamps, as each one's haze does
uniform float ambient_gain = 0.3;        // [0, 20, log] Multiplies the sky's light, which no shadow cuts

float density_at(vec3 position) {
  const int period = 64;
  vec3 at = position / patch_size, moved = float(period) * phase(drift / (patch_size * float(period)));
  // The fine layer moves slower, so that wisps change shape as they go.
  float wisps = 0.65 * value_noise(at - moved, period) + 0.35 * value_noise(2.7 * at - moved + 0.5, period);
  return density * exp(-thinning * max(position.y - base, 0.0)) * mix(1.0, 2.0 * ramp(0.25, 0.75, wisps), patchiness);
}

// Henyey and Greenstein (1941), with a quarter left even so that shafts show from the side. It is times PI, as
// all light here is.
float phase_function(float cosine) {
  float spread = 1.0 + anisotropy * (anisotropy - 2.0 * cosine);
  return 0.25 * mix((1.0 - anisotropy * anisotropy) / (spread * sqrt(spread)), 1.0, 0.25);
}

vec3 scattered_lamp(PackedLight lamp, vec3 position, vec3 ray, float spacing, float noise) {
  // A bulb narrower than the spacing would sparkle as samples hit and miss it.
  lamp.radius = max(lamp.radius, 0.7 * spacing);
  Light arriving = lamp_light(lamp, position);
  if (lamp.haze <= 0.0 || arriving.color == vec3(0.0)) return vec3(0.0);
  return arriving.color * lamp_gain * lamp.haze * phase_function(dot(ray, arriving.direction)) * local_shadow(lamp, position, vec3(0.0), noise, 1);
}

// Light scattered in a metre, with the density in alpha. `spacing` is the metres between samples.
vec4 medium_at(vec3 position, float spacing, float noise) {
  vec3 ray = safe_normalize(position - frame.camera.position);
  vec3 light = ambient_gain * sky_irradiance(vec3(0.0, 1.0, 0.0));
  light += sun_radiance() * sun_gain * phase_function(dot(ray, frame.sun_direction)) * sun_shadow(position, frame.sun_direction, noise, 1);
  FOR_LAMPS(position, lamp, light += scattered_lamp(lamp, position, ray, spacing, noise))
  return vec4(storable(light * tint), 1.0) * density_at(position);
}

// Extends `gathered` through some metres of medium, which dims its own light too (Hillaire 2015).
void gather(inout vec4 gathered, vec4 medium, float metres) {
  float thickness = medium.a * metres, clear = exp(-thickness);
  gathered.rgb += gathered.a * medium.rgb * (thickness > 1e-3 ? (1.0 - clear) / medium.a : metres);
  gathered.a *= clear;
}
