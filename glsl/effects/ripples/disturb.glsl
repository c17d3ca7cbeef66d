// For any pass of the simulate stage.
#include "water/water.glsl"

// Pushes add up as integers, so that their order does not matter.
const float PUSH_UNITS = 1e7;

// Dents the surface by `strength` metres, with a raised rim so that the level stays the same.
void disturb(vec3 position, float radius, float strength) {
  if (!ripples_enabled) return;
  float side = float(imageSize(pushes_image).x);
  vec2 center = water_detail_uv(position.xz) * side;
  float cells = clamp(radius / water_detail_side() * side, 1.3, 12.0);
  ivec2 first = max(ivec2(center - 2.5 * cells), 0), last = min(ivec2(center + 2.5 * cells), int(side) - 1);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      float squared = square(distance(vec2(x, y) + 0.5, center) / cells);
      imageAtomicAdd(pushes_image, ivec2(x, y), uint(int((squared - 1.0) * exp(-squared) * strength * PUSH_UNITS)));
    }
  }
}
