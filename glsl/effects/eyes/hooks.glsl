#include "lib/hash.glsl"
#include "lib/surface.glsl"

uniform int mapping = 0;                         // [mesh | uv] Place them by the mesh's own metres, or by its UVs
uniform vec3 center = vec3(0.15, 0.0, 0.25);     // [-10, 10] Of the eye on the +X side; in UVs, from (0.5, 0.5)
uniform float size = 0.11;                       // [0.001, 2, log] Half an eye's width
uniform float aspect = 1.0;                      // [0.3, 2] Its height over its width
uniform float splay = 15.0;                      // [0, 90] Degrees that each eye faces outward from +Z
uniform float slant = 0.0;                       // [-1, 1] Lifts the lids' outer corners: cross above 0, sad below
uniform float lid = 0.12;                        // [0, 1] How far the lids are closed at rest
uniform float blink_every = 3.5;                 // [0, 20] Mean seconds between blinks; 0 never blinks
uniform vec3 white = vec3(0.92, 0.9, 0.82);      // [color] The white of the eye
uniform vec3 iris_color = vec3(0.75, 0.35, 0.03);// [color] The ring round the pupil
uniform float iris_size = 0.62;                  // [0.1, 1] Its radius, as a share of the eye's
uniform vec2 pupil = vec2(0.62, 0.62);           // [0.05, 1] The pupil's width and height, as shares of the iris
uniform float glow = 0.1;                        // [0, 20] Light that they give off, so that they read in shade
uniform int watch = 0;                           // [gaze | target | camera] What the nearest actor looks at, or another
uniform vec3 target = vec3(0.0, 1.0, 5.0);       // [-1000, 1000] The point watched when there is no actor, or if chosen

vec3 watched_point(vec3 face) {
  if (watch == watch_camera) return frame.camera.position;
  vec3 point = target;
  float nearest = 1e30;
  for (uint i = 0u; watch == watch_gaze && i < frame.actor_count; ++i) {
    float away = distance(actors[i].position, face);
    if (away < nearest) point = actors[i].gaze;
    nearest = min(nearest, away);
  }
  return point;
}

// Where both irises lie, in eye radii from the middle.
vec2 iris_offset(Placement head) {
  vec3 face = to_world(head, mapping == mapping_uv ? vec3(0.0) : vec3(0.0, center.yz));
  vec2 sideways = (unrotate(head.rotation, safe_normalize(watched_point(face) - face)) * sign(head.scale)).xy;
  return sideways * vec2(1.0, aspect) * (1.0 - 0.7 * iris_size);
}

// 0 is open. Two rhythms of unrelated length keep the blinks from being regular.
float closure(uint seed) {
  if (blink_every < 0.05) return lid;
  vec2 periods = blink_every * vec2(1.6, 2.7);
  vec2 from_blink = abs(fract(phase(1.0 / periods) + unit2(hash(seed))) - 0.5) * periods;
  return mix(lid, 1.0, ramp(0.13, 0.02, min(from_blink.x, from_blink.y)));
}

// Gives the place in the nearer eye, in eye radii, with x growing the same way in both. z is off its plane.
vec3 eye_space(Surface s, out float side) {
  vec3 point = mapping == mapping_uv ? vec3(s.uv - 0.5, center.z) : s.local_position;
  side = point.x < 0.0 ? -1.0 : 1.0;
  point -= center * vec3(side, 1.0, 1.0);
  if (mapping == mapping_mesh) point.xz = rotate(side * radians(splay), point.xz);
  return point / size;
}

vec3 eyeball(vec2 from_iris, float blur) {
  vec2 at = from_iris / iris_size;
  vec3 ring = iris_color * mix(1.3, 0.45, ramp(-0.8, 0.9, at.y)) * mix(1.0, 0.25, ramp(0.75, 1.0, length(at)));
  vec3 iris = mix(vec3(0.004), ring, ramp(1.0 - 2.0 * blur, 1.0 + 2.0 * blur, length(at / pupil)));
  return mix(iris, white, ramp(1.0 - blur, 1.0 + blur, length(at)));
}

void surface(inout Surface s) {
  const float line = 0.1;  // the dark edge's width
  float side;
  vec3 plain = eye_space(s, side);
  vec2 mirrored = plain.xy * vec2(side, 1.0 / aspect);
  float metres_a_pixel = length(s.position_dx) / abs(s.instance.scale.x);
  float blur = clamp(0.5 * (mapping == mapping_uv ? length(s.uv_dx) : metres_a_pixel) / size, 0.01, 0.3);
  float cover = ramp(1.0 + blur, 1.0 - blur, length(mirrored)) * step(-0.25, plain.z) * step(plain.z, 2.0);
  s.opacity *= cover;
  if (cover <= 0.0) return;

  // Both lids run to the same smile, below the middle.
  float closed = closure(s.instance.seed);
  float seam = -0.35 + 0.3 * square(mirrored.x);
  float below_upper = mix(1.0 + 0.5 * slant * (mirrored.x - sign(slant)), seam, closed) - mirrored.y;
  float above_lower = mirrored.y - mix(-1.0, seam, closed * closed);
  float opening = min(min(below_upper, above_lower + 0.5 * line), 1.0 - length(mirrored));
  float open = ramp(line - blur, line + blur, opening);
  float inked = ramp(-line - blur, -line + blur, min(below_upper, above_lower)) * cover;

  vec2 from_iris = plain.xy - iris_offset(s.instance);
  float glint = ramp(0.24 + blur, 0.24 - blur, distance(from_iris / iris_size, vec2(-0.35, 0.4)));
  vec3 ball = mix(eyeball(from_iris, blur) * mix(0.55, 1.0, ramp(0.0, 0.5, below_upper)), vec3(1.0), glint);
  s.albedo = mix(s.albedo * (1.0 - 0.9 * inked), ball, open);
  s.emission = mix(s.emission, ball * (glow + 0.5 * glint), open);
  s.roughness = mix(s.roughness, 1.0, open);  // a true highlight would veil the pupil
  s.metallic *= 1.0 - open;
}
