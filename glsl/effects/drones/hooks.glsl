// Red paint marks rotors, green the fans that hold them, and blue the lamps. What has none is hull.
#include "lib/hash.glsl"
#include "lib/surface.glsl"

uniform vec3 hub = vec3(0.36, 0.05, 0.3);  // [-10, 10] A rotor's centre in the mesh; the others mirror it in X and Z
uniform float spin = 5.0;                  // [0, 30] Turns of a rotor each second
uniform float tilt = 16.0;                 // [0, 90] Degrees that the fans rock
uniform float bob = 0.04;                  // [0, 0.2] Metres that the whole craft rises and falls
uniform float lamp_glow = 5.0;             // [0, 100, log] How brightly the lamps shine in their own colour

// Only pure red, green or blue counts, so that a model's ordinary vertex colours leave it whole.
bvec3 part_of(vec4 paint) { return greaterThan(paint.rgb - paint.gbr - paint.brg, vec3(0.9)); }

void vertex(inout Vertex v) {
  vec3 own = unit3(hash(v.instance.seed));
  bvec3 part = part_of(v.paint);
  if (part.r || part.g) {
    vec3 side = vec3(v.local_position.x < 0.0 ? -1.0 : 1.0, 1.0, v.local_position.z < 0.0 ? -1.0 : 1.0);
    vec4 turn = rotation_about(vec3(1.0, 0.0, 0.0), radians(tilt) * (0.5 + 0.5 * wave(0.4, own.y)));
    // Neighbouring rotors turn opposite ways, as a real craft's must.
    if (part.r) turn = combine(turn, rotation_about(vec3(0.0, side.x * side.z, 0.0), TAU * (phase(spin) + own.x)));
    v.position = to_world(v.instance, hub * side + rotate(turn, v.local_position - hub * side));
    v.normal = normal_to_world(v.instance, rotate(turn, v.local_normal));
  }
  v.position.y += bob * v.instance.scale.y * wave(0.6, own.z);
}

void surface(inout Surface s) { s.emission += s.color * float(part_of(s.paint).b) * lamp_glow; }
