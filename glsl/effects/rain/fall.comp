#include "drops.glsl"
#include "ripples/disturb.glsl"

layout(local_size_x = 64) in;

uniform float ring_share = 0.05;   // [0, 1] Share of the drops on water that start a ripple
uniform float ring_depth = 0.003;  // [0, 0.05] Metres by which each dents it

// Where a drop that is about to fall `metres` lands. The sweep takes a step for each texel that it crosses.
float land(vec3 from, float metres) {
  float height = sweep(from, metres, min(1 + int(metres * length(slant) / height_map_texel_metres()), 8));
  if (height == FALLING) return FALLING;
  // It met a wall or an eave if the map, just ahead, is well above it.
  vec2 ahead = from.xz + slant * (from.y - height + metres / 32.0);
  return floor_at(ahead) - height > 0.1 ? SPENT : height;
}

void stir_water(uint index, vec3 from, float metres) {
  bool crosses = from.y >= water_level && from.y - metres < water_level && height_map_top_at(from.xz) < water_level;
  if (crosses && unit(hash(index + hash(frame.step))) < ring_share * float(THINNING)) ripples_disturb(from, 0.03, ring_depth);
}

void main() {
  uint index = thread_index();
  if (index >= live_count()) return;
  Drop drop = read_drop(index);
  float metres = speed_of(index) * STEP_SECONDS;
  if (ripples_enabled && drop.landed == FALLING) stir_water(index, drop.position, metres);
  if (variant_height_map == 1 && drop.landed == FALLING) drop.landed = land(drop.position, metres);
  drop.position += heading() * metres;

  vec3 inside = (drop.position - box_corner()) / box_size();
  if (inside.y < 0.0) drop = spawn(index, frame.step + 1u, drop.position.y);
  else if (inside != saturate(inside)) drop = enter_box(drop.position);
  all_drops[index] = drop;
}
