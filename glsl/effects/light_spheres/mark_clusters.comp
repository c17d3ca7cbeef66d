#include "hooks.glsl"

layout(local_size_x = 64) in;

void main() {
  uint count = total(), index = thread_index() / 64u;
  if (index >= count) return;
  LightSphere sphere = light_sphere_list[index];
  MARK_CLUSTERS(light_sphere_bits, count, index, sphere.center, sphere.reach)
}
