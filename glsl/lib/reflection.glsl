// Finds where a ray meets the picture, by marching across scene_depth.
#include "screen.glsl"

struct ScreenHit {
  vec2 uv;
  float metres;      // along the ray
  float confidence;  // 0 for a miss; it fades at the screen's edge
  vec2 guess_uv;     // what probably blocks a ray that went out of sight behind something, or off the side
  float guess;       // and how probably
};

// Steps are even on the screen, where 1 / depth is linear. `depths` is scene_depth or scene_depth_previous.
ScreenHit trace_screen(sampler2D depths, vec3 origin, vec3 direction, float reach, float thickness, int steps, float noise) {
  float approach = -dot(direction, frame.camera.forward);
  if (approach > 0.0) reach = min(reach, 0.95 * (depth_of(origin) - frame.camera.near) / approach);
  vec3 from = project(origin), to = project(origin + direction * reach);
  from.z = 1.0 / from.z;
  to.z = 1.0 / to.z;
  vec3 span = to - from;
  vec2 to_edge = abs(step(0.0, span.xy) - from.xy) / max(abs(span.xy), 1e-6);
  float end = min(min(to_edge.x, to_edge.y), 1.0);

  float before = 0.0, t = 0.0, depth = 1.0 / from.z, hidden = 0.0, first_hidden = 0.0;
  bool met;
  int i = 0;
  do {
    before = t;
    // Closer together at first, where reflections meet what casts them.
    t = (float(i) + noise) * (1.0 / float(steps));
    t = end * t * (0.35 + 0.65 * t);
    vec3 at = from + span * t;
    float stride = abs(1.0 / at.z - depth);
    depth = 1.0 / at.z;
    float behind = depth - textureLod(depths, at.xy, 0.0).r;
    met = behind > 0.004 * depth && behind < thickness + 1.5 * stride;
    first_hidden = behind > thickness && hidden == 0.0 ? t : first_hidden;
    hidden += behind > thickness ? t - before : 0.0;
  } while (!met && ++i < steps);

  if (met) {
    for (int halving = 0; halving < by_quality(2, 4, 4); ++halving) {
      float middle = 0.5 * (before + t);
      vec3 at = from + span * middle;
      if (1.0 / at.z > textureLod(depths, at.xy, 0.0).r) t = middle;
      else before = middle;
    }
    vec3 at = from + span * t;
    vec2 margin = min(at.xy, 1.0 - at.xy);
    return ScreenHit(at.xy, reach * t * to.z / at.z, ramp(0.0, 0.015, margin.x) * ramp(0.0, 0.08, margin.y), at.xy, ramp(0.0, 0.08, margin.y));
  }
  vec2 last = from.xy + span.xy * end;
  float blocked = ramp(0.06, 0.2, hidden * abs(span.y));
  bool off_side = to_edge.x < min(to_edge.y, 1.0) && textureLod(depths, last, 0.0).r < SKY_DEPTH;
  return ScreenHit(last, reach, 0.0, off_side ? last : from.xy + span.xy * first_hidden, off_side ? 0.9 * ramp(1.0, 0.6, last.y) : blocked);
}
