// A dot is a function of its number and the time, so there is no buffer, however many there are. Runs of dots
// share a strand, a path that they stream along.
#include "lib/hash.glsl"
#include "lib/screen.glsl"
#include "star.glsl"

uniform int count = 2000000;      // [1, 32000000, log] Dots at high quality; medium draws half and low a 48th
uniform bool fixed_dots = false;  // Each dot adds the colour to its pixel, instead of all sharing the star's light
uniform float loops = 0.16;       // [0, 0.33] Share of dots in prominences
uniform float streamers = 0.12;   // [0, 0.33] Share that blow away in the corona
uniform float swarm = 0.05;       // [0, 0.33] Share that orbit as collectors
uniform vec2 swarm_tilt = vec2(18.0, 17.0);  // [-90, 90] Degrees that their orbits tip about X, then Z

const float STRANDS = 40000.0;
const float SWARM_ORBIT = 1.7;

uint drawn_count() { return (uint(count) + by_quality(47u, 1u, 0u)) / by_quality(48u, 2u, 1u); }

// Each of these gives a place, in radii from the centre, and a brightness. `t` runs from 0 to 1 along the strand.

// A short hair that follows the flow over the surface.
vec4 fibril(uint seed, float t) {
  vec3 at = random_direction(seed);
  float arch = 4.0 * t * (1.0 - t), gain = 0.3 + 2.1 * square(random(seed));
  const int steps = by_quality(2, 4, 4);
  for (int i = 0; i < steps; ++i) at = safe_normalize(at + cross(at, boiling(at, 0.42).xyz) * (0.3 / float(steps) * churn * t));
  // Seen edge on, the strands pile up; without this the limb would burn out.
  gain *= 0.22 + 0.78 * saturate(dot(spun(at), safe_normalize(frame.camera.position - position - radius * spun(at))));
  return vec4(spun(at) * (1.004 + 0.035 * arch * square(random(seed))), gain * arch * heat_at(at));
}

// One of a bundle of arches between two feet, which rises and fades.
vec4 prominence(uint seed, float t) {
  uint bundle = hash(seed % 70u + 77u);
  vec3 foot = random_direction(bundle), across = safe_normalize(cross(foot, random_direction(bundle)));
  float age = fract(phase(0.012 * speed) + random(bundle));
  float height = mix(0.14, 0.55, square(random(bundle))) * (0.55 + 0.6 * age) * mix(0.7, 1.0, random(seed));
  float rise = sin(PI * t), lean = 0.45 * (random(seed) - 0.5);
  vec3 at = foot + height * (across * cos(PI * t) * (0.45 + 0.35 * rise) + cross(foot, across) * lean * (rise + 0.2));
  at = safe_normalize(at) * (1.0 + height * rise);
  at += boiling(at, 0.6).xyz * (0.16 * height * rise * churn);
  return vec4(spun(at), 11.0 * height * sin(PI * age) * square(random(seed)) * (1.3 - rise));
}

vec4 streamer(uint seed, float t) {
  vec3 root = random_direction(seed);
  float out_by = t * t * mix(0.12, 0.6, square(random(seed)));
  vec3 at = root * (1.0 + out_by);
  at += boiling(at, 0.2).xyz * (0.2 * out_by * churn);
  return vec4(spun(at), 0.9 * (1.0 - t) * t * heat_at(root));
}

// Thin rings in three bands.
vec4 collector(uint seed, float t) {
  uint band = seed % 3u, ring = hash(seed % 36u);
  float orbit = SWARM_ORBIT + 0.24 * float(band) + 0.15 * random(ring) + 0.012 * random(seed);
  vec3 at = vec3(rotate(TAU * t, vec2(orbit, 0.0)), 0.0).xzy;
  at.yz = rotate(radians(swarm_tilt.x), at.yz);
  at.xy = rotate(radians(swarm_tilt.y), at.xy);
  return vec4(at, 0.9 * square(random(ring)));
}

vec4 dot_on_star(uint id) {
  uint seed = hash(id);
  float share = float(id) / float(drawn_count()), t = random(seed);
  uint strand = hash(uint(share * STRANDS));
  if (swarm_set && share < swarm) return collector(strand, fract(t + phase(0.002 * speed)));
  t = fract(t + phase(0.07 * speed));
  if (loops_set && share < swarm + loops) return prominence(strand, t);
  if (streamers_set && share < swarm + loops + streamers) return streamer(strand, t);
  return churn_set ? fibril(strand, t) : vec4(spun(random_direction(seed)), 1.0);
}

bool is_stopped_by_shell(vec3 offset) {
  float out_by = length(offset);
  bool covered = dot(offset, safe_normalize(shell_axis)) > out_by * cos(PI * shell_cover);
  return solid && covered && out_by > shell_radius && out_by < SWARM_ORBIT;
}

// Its place in the world, and what it adds to its pixel as a multiple of `color`.
vec4 dot_in_world(uint id) {
  vec4 speck = dot_on_star(id);
  vec3 at = position + radius * speck.xyz;
  vec3 path = at - frame.camera.position;
  vec2 approach = nearest_approach(safe_normalize(path));
  if (solid && approach.y < 1.0 && length(path) > approach.x) return vec4(at, 0.0);
  if (is_stopped_by_shell(speck.xyz)) return vec4(at, 0.0);
  // The dots share the star's surface, so neither their number nor the picture's size changes its brightness.
  float pixels = 2.0 * TAU * square(radius * frame.camera.pixels_per_metre / max(depth_of(at), 0.1 * radius));
  return vec4(at, min(speck.w * brightness * (fixed_dots ? float(count) : pixels) / float(drawn_count()), 1000.0));
}
