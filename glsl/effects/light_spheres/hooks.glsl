#include "lib/clusters.glsl"
#include "spheres.glsl"

layout(std430) buffer clusters { uint light_sphere_bits[]; };

void add_light(Surface s, inout vec3 lit) {
#if variant_clustered
  uint count = total();
  FOR_CLUSTER(light_sphere_bits, count, s.position, index) lit += glow_on(s, light_sphere_list[index]);
#endif
}
