// Grows the types that list their places.
#include "plant.glsl"

layout(local_size_x = 64) in;

void main() {
  types_item type = types(int(gl_GlobalInvocationID.y));
  int index = int(gl_GlobalInvocationID.x);
  if (index >= point_count(type.points)) return;
  uint seed = hash(ivec2(gl_GlobalInvocationID.xy));
  emit_plant(type, plant_at(type, point_at(type.points, index), vec3(0.0, 1.0, 0.0), seed), unit(seed));
}
