// A particle's rectangle on the screen, for drawing in compute.
#include "rotation.glsl"
#include "screen.glsl"

struct Billboard {
  vec2 center;     // in pixels
  vec2 axis;       // the unit direction of its length
  vec2 half_size;  // across and along, in pixels
  float depth;
  float coverage;  // under 1 when it is drawn larger than it is
};

// Faces the camera, turned by `angle`. A `streak`, in metres, lengthens it and lays it along that vector instead.
Billboard billboard_at(vec3 position, float radius, float angle, vec3 streak) {
  // Anything thinner would twinkle as it crossed pixels, so it is widened and dimmed.
  const float least_pixels = 1.5;
  vec3 center = project_with(frame.steady_to_clip, position);
  float pixels = radius * frame.camera.pixels_per_metre / max(center.z, 1e-3);
  vec2 trail = 0.5 * (center.xy - project_with(frame.steady_to_clip, position - streak).xy) * frame.size;
  float extra = streak == vec3(0.0) ? 0.0 : min(length(trail), frame.size.y);
  vec2 exact = vec2(pixels, pixels + extra), drawn = max(exact, least_pixels);
  vec2 axis = extra > 1e-3 ? normalize(trail) : rotate(angle, vec2(0.0, 1.0));
  return Billboard(center.xy * frame.size, axis, drawn, center.z, exact.x * exact.y / (drawn.x * drawn.y));
}

// Half the sides of the upright box around it, in pixels.
vec2 billboard_reach(Billboard b) { return abs(b.axis) * b.half_size.y + abs(b.axis.yx) * b.half_size.x; }

// Where a pixel is on it: -1 to 1 inside.
vec2 billboard_point(Billboard b, ivec2 pixel) {
  vec2 offset = vec2(pixel) + 0.5 - b.center;
  return vec2(dot(offset, vec2(b.axis.y, -b.axis.x)), dot(offset, b.axis)) / b.half_size;
}

// Fades a particle over the last `softness` metres before the surface behind it, which hides where they cross.
float soft_edge(float depth, float surface_depth, float softness) { return ramp(0.0, max(softness, 1e-3), surface_depth - depth); }
