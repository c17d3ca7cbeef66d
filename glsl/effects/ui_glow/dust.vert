// Each mote is a function of its number and the time: born on an element's edge, it drifts off and fades.
#include "elements.glsl"
#include "lib/hash.glsl"
#include "lib/rotation.glsl"

uniform int motes = 700;                 // [0, 20000, log] How many there are in all
uniform float lifetime = 2.4;            // [0.2, 10, log] Seconds that one lasts
uniform float drift = 0.035;             // [0, 0.3] How far it gets, in heights of the picture
uniform vec2 breeze = vec2(0.25, 0.6);   // [-1, 1] The way that all of them tend
uniform float mote_size = 0.004;         // [0.001, 0.03, log] Radius of the largest
uniform float brightness = 1.0;          // [0, 4] Of the dust

out vec2 corner;
flat out vec3 light;

vec2 outward(elements_item e, vec2 p) {
  const vec2 nudge = vec2(3e-4, 0.0);
  return safe_normalize(vec2(distances(e, p + nudge).y, distances(e, p + nudge.yx).y) - distances(e, p).y);
}

void main() {
  int mote = gl_VertexID / 6;
  elements_item e = elements(mote % elements_count);
  // Each of 64 lives in turn starts somewhere new.
  float lives = 64.0 * fract(phase(1.0 / (64.0 * lifetime)) + unit(hash(uint(mote))));
  float age = fract(lives);
  uint dice = hash(ivec2(mote, lives));

  // Newton's method slides a random point onto the edge of the lit part.
  vec2 p = (unit2(dice) * 2.0 - 1.0) * half_extent(e);
  for (int i = 0; i < 3; ++i) p -= outward(e, p) * distances(e, p).y;
  bool shows = abs(distances(e, p).y) < 0.002 && random(dice) < e.dust;

  vec2 way = outward(e, p) * 0.6 + breeze + 0.35 * rotate(TAU * (random(dice) + 0.5 * age), vec2(1.0, 0.0));
  p += way / max(length(way), 1.0) * drift * age * (0.3 + 0.7 * random(dice));
  float radius = mote_size * (0.35 + 0.65 * square(random(dice))), drawn = max(radius, 1.2 / frame.size.y);
  light = (shown_tint(e) + 0.2) * brightness * ramp(0.0, 0.1, age) * ramp(1.0, 0.4, age) * square(radius / drawn);

  const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
  corner = corners[gl_VertexID % 6];
  gl_Position = vec4((center_of(e) + p + corner * drawn * float(shows)) * frame.size.y / frame.size * 2.0 - 1.0, 0.5, 1.0);
}
