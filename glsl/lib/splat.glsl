// Depth-tested additive dots and streaks, drawn in compute. Light adds up as integers, so the order of threads
// cannot change the picture. An effect declares
//   "splats": {"format": "r32ui", "size": ["screen.width", "screen.height", 3]}
// and defines SPLAT_IMAGE as splats_image before it includes this file, and in a later pass splat_resolve.glsl.
#include "screen.glsl"

// Steps to a light of 1. A pixel holds up to 131,072.
const float SPLAT_STEPS = 16384.0;

// The layers hold green, and red and blue less green, so grey light takes one atomic instead of three.
void splat_pixel(ivec2 pixel, float depth, vec3 color) {
  if (off_screen(pixel) || depth > depth_at(pixel)) return;
  ivec3 steps = ivec3(min(color, 30000.0) * SPLAT_STEPS + 0.5);
  imageAtomicAdd(SPLAT_IMAGE, ivec3(pixel, 0), uint(steps.g));
  if (steps.r != steps.g) imageAtomicAdd(SPLAT_IMAGE, ivec3(pixel, 1), uint(steps.r - steps.g));
  if (steps.b != steps.g) imageAtomicAdd(SPLAT_IMAGE, ivec3(pixel, 2), uint(steps.b - steps.g));
}

// Adds `color` to the one pixel that a point falls in.
void splat_dot(vec3 position, vec3 color) {
  vec3 at = project(position);
  if (at.z > frame.camera.near && at.xy == saturate(at.xy)) splat_pixel(ivec2(at.xy * frame.size), at.z, color);
}

// A ribbon that faces the camera, ready to be drawn as `rows` of pixels across its longer axis on the screen.
struct Streak {
  vec4 from, to;  // pixels along that axis, pixels across it, 1 / depth, and gain
  vec3 color;
  float width;  // in pixels across that axis, at a depth of 1 m
  int first_row;
  int rows;  // 0 if it is out of view
  bool upright;
};

const Streak NO_STREAK = Streak(vec4(0.0), vec4(0.0), vec3(0.0), 0.0, 0, 0, false);

// `width` is in metres, and `gains` multiply the colour at each end. Streaks laid end to end join evenly.
Streak make_streak(vec3 from, vec3 to, float width, vec3 color, vec2 gains) {
  vec3 a = (frame.camera.to_clip * vec4(from, 1.0)).xyw, b = (frame.camera.to_clip * vec4(to, 1.0)).xyw;
  float near = frame.camera.near;
  if (max(a.z, b.z) <= near) return NO_STREAK;
  if (a.z < near) a = mix(a, b, (near - a.z) / (b.z - a.z));
  if (b.z < near) b = mix(b, a, (near - b.z) / (a.z - b.z));
  vec4 start = vec4((a.xy / a.z * 0.5 + 0.5) * frame.size, 1.0 / a.z, gains.x);
  vec4 end = vec4((b.xy / b.z * 0.5 + 0.5) * frame.size, 1.0 / b.z, gains.y);
  width *= frame.camera.pixels_per_metre;
  float margin = width * max(start.z, end.z) + 1.0;
  if (any(lessThan(max(start.xy, end.xy), vec2(-margin))) || any(greaterThan(min(start.xy, end.xy), frame.size + margin))) return NO_STREAK;

  vec2 span = abs(end.xy - start.xy);
  bool upright = span.y > span.x;
  start.xy = upright ? start.yx : start.xy;
  end.xy = upright ? end.yx : end.xy;
  float first = floor(max(min(start.x, end.x), 0.0));
  float last = ceil(min(max(start.x, end.x), upright ? frame.size.y : frame.size.x));
  return Streak(start, end, color, width * length(span) / max(max(span.x, span.y), 1e-6), int(first), max(int(last - first), 0), upright);
}

float splat_overlap(float pixel, float low, float high) { return saturate(min(pixel + 1.0, high) - max(pixel, low)); }

// Draws every `stride`th row from `row` on. One thinner than a pixel is drawn a pixel wide, and fainter.
void splat_rows(Streak s, int row, int stride) {
  float per_pixel = abs(s.to.x - s.from.x) > 1e-6 ? 1.0 / (s.to.x - s.from.x) : 0.0;
  for (; row < s.rows; row += stride) {
    int along = s.first_row + row;
    vec4 at = mix(s.from, s.to, saturate((float(along) + 0.5 - s.from.x) * per_pixel));
    float width = min(s.width * at.z, 64.0);
    float low = at.y - 0.5 * max(width, 1.0), high = low + max(width, 1.0);
    vec3 color = s.color * (at.w * min(width, 1.0) * splat_overlap(float(along), min(s.from.x, s.to.x), max(s.from.x, s.to.x)));
    for (int across = int(max(low, 0.0)); float(across) < min(high, 16384.0); ++across)
      splat_pixel(s.upright ? ivec2(across, along) : ivec2(along, across), 1.0 / at.z, color * splat_overlap(float(across), low, high));
  }
}

void splat_streak(vec3 from, vec3 to, float width, vec3 color, vec2 gains) { splat_rows(make_streak(from, to, width, color, gains), 0, 1); }
void splat_streak(vec3 from, vec3 to, float width, vec3 color) { splat_streak(from, to, width, color, vec2(1.0)); }

// Define SPLAT_GROUP_SIZE as the size of the work group to get what follows.
#ifdef SPLAT_GROUP_SIZE
const int SPLAT_LONG_ROWS = 48;
shared Streak splat_long_streaks[SPLAT_GROUP_SIZE];
shared uint splat_long_count;

// A streak beside the camera covers thousands of pixels, and the whole pass would wait for its one thread. Here
// the work group shares out the long ones. Every thread must call it; one with nothing to draw passes NO_STREAK.
void splat_streaks_together(Streak own) {
  if (gl_LocalInvocationIndex == 0u) splat_long_count = 0u;
  barrier();
  if (own.rows > SPLAT_LONG_ROWS) splat_long_streaks[atomicAdd(splat_long_count, 1u)] = own;
  else splat_rows(own, 0, 1);
  barrier();
  for (uint i = 0u; i < splat_long_count; ++i) splat_rows(splat_long_streaks[i], int(gl_LocalInvocationIndex), SPLAT_GROUP_SIZE);
  barrier();
}
#endif
