#include "lib/hash.glsl"
#include "lib/surface.glsl"

uniform float gallop = 4.0;        // [0, 15] Bounds a second
uniform float bounce = 0.035;      // [0, 0.3] Metres that the body lifts
uniform float wavelength = 0.75;   // [0.05, 10, log] Metres of body that one bound spans
uniform float leg_height = 0.05;   // [0, 1] What lies below this swings as legs
uniform float tail_start = -0.13;  // [-10, 10] What lies behind this Z whips from side to side

// One wave runs from nose to tail, so a vertex needs only its own position to know its part in the gait.
void vertex(inout Vertex v) {
  vec3 at = v.local_position * abs(v.instance.scale);
  float lag = unit(hash(v.instance.seed)) + at.z / wavelength;
  float swing = max(leg_height - abs(at.y), 0.0) * wave(gallop, lag + 0.25);
  float whip = 0.25 * clamp(tail_start - at.z, 0.0, 0.3) * wave(0.5 * gallop, 2.0 * lag);
  v.position += rotate(v.instance.rotation, vec3(whip, bounce * (0.5 + 0.5 * wave(gallop, lag)), swing));
}
