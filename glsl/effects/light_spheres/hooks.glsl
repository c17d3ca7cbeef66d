#include "lib/clusters.glsl"
#include "spheres.glsl"

layout(std430) buffer clusters { uint light_sphere_bits[]; };

void add_light(Surface s, inout vec3 lit) {
#if variant_clustered
  uint count = total();
  FOR_CLUSTER(clusters_words, count, s.position, index, lit += glow_on(s, placed_sphere(index)))
#endif
}
