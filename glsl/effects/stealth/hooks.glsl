#include "lib/events.glsl"
#include "lib/fog.glsl"
#include "lib/hash.glsl"
#include "lib/screen.glsl"
#include "lib/surface.glsl"
#include "sky/sky.glsl"

uniform Event falter = Event(0.0, 0.0, 0.0);  // [key V] Make the cloak glitch
uniform float glitch_interval = 4.0;          // [0, 30] Seconds between the glitches that come by themselves; 0 for none
uniform float solid_within = 1.0;             // [0, 50] Metres within which it is most solid
uniform float hidden_beyond = 4.5;            // [0, 100] Metres beyond which only the refraction is left
uniform float solidity = 0.85;                // [0, 1] Its opacity up close
uniform float refraction = 0.14;              // [0, 1] Metres by which it shifts what is behind it
uniform float shimmer = 0.8;                  // [0, 4] Light along its edge
uniform vec3 tint = vec3(0.15, 0.8, 1.0);     // [color] Of the shimmer and the glitch

// Only materials that stack this effect get the call.
void wears_cloak(inout bool cloaked) { cloaked = true; }

// Whether the slice at this height is glitching (0 or 1), and which way it slips (-1 to 1).
vec2 glitch_at(float height) {
  float fault = event_envelope(falter, 0.05, 0.4, 0.4);
  if (glitch_interval > 0.0) fault = max(fault, 0.6 * step(glitch_interval - 0.35, phase(1.0 / glitch_interval) * glitch_interval));
  vec2 chance = unit2(hash(ivec2(floor(height * 13.0), ticks(14))));
  return vec2(1.0, 2.0 * chance.y - 1.0) * float(chance.x < 0.7 * fault);
}

void vertex(inout Vertex v) { v.position += frame.camera.right * 0.05 * glitch_at(v.position.y).y; }

vec3 seen_through(Surface s, float depth) {
  vec2 uv = pixel_uv(s.pixel);
  vec2 slope = vec2(dot(s.normal, frame.camera.right) + 0.12 * wave(0.8, 5.0 * s.position.y), dot(s.normal, frame.camera.up));
  vec2 bent = saturate(uv - slope * refraction * 0.5 / (frame.lens * max(depth, 1.0)));
  // What stands in front of the figure must not show in it.
  vec3 color = textureLod(behind, depth_at(uv_pixel(bent)) > depth ? bent : uv, 0.0).rgb;
  // That picture is fogged already, and this fragment is about to be.
  Fog air = fog_at(s.position, uv, false);
  return max(color - air.scattered, 0.0) / max(air.transmittance, 0.05);
}

void finish(Surface s, inout vec4 color) {
  vec4 projected = frame.camera.to_clip * vec4(s.position, 1.0);
  bool is_front = projected.z / projected.w > 0.998 * texelFetch(front, s.pixel, 0).r;
  float fault = glitch_at(s.position.y).x;
  float solid = max(solidity * ramp(hidden_beyond, solid_within, distance(s.position, frame.camera.position)), 0.8 * fault);
  // Sky and unshadowed sun are light enough for a body that is hardly there.
  vec3 body = s.albedo * (sky_irradiance(s.normal) + sunlight_color * sunlight_intensity * saturate(dot(s.normal, frame.sun_direction)));
  float edge = square(square(1.0 - abs(dot(s.normal, s.to_eye))));
  vec3 light = tint * (edge * (shimmer + 3.0 * fault) + 0.25 * fault);
  color = is_front ? vec4(mix(seen_through(s, projected.w), body + s.emission, solid) + light, 1.0) : vec4(0.0);
}
