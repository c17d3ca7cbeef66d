#include "drops.glsl"

layout(local_size_x = 64) in;

// Where a drop that is about to fall `metres` lands. The sweep takes a step for each texel that it crosses.
float land(vec3 from, float metres) {
  float height = sweep(from, metres, min(1 + int(metres * length(slant) / height_map_texel_metres()), 8));
  if (height == FALLING) return FALLING;
  vec3 spot = from + heading() * (from.y - height);
  if (height - floor_at(spot.xz) > 0.05) return SPENT;
  return height;
}

void main() {
  uint index = thread_index();
  if (index >= live_count()) return;
  Drop drop = read_drop(index);
  float metres = speed_of(index) * STEP_SECONDS;
  if (variant_height_map == 1 && drop.landed == FALLING) drop.landed = land(drop.position, metres);
  drop.position += heading() * metres;

  vec3 inside = (drop.position - box_corner()) / box_size();
  if (inside.y < 0.0) drop = spawn(index, frame.step + 1u, drop.position.y);
  else if (inside != saturate(inside)) drop = enter_box(drop.position);
  all_drops[index] = drop;
}
