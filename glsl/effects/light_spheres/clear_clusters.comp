// Unsets only the words that each cluster's summary names, since the whole buffer runs to megabytes.
#include "hooks.glsl"

layout(local_size_x = 8, local_size_y = 2, local_size_z = 4) in;

void main() {
  uint count = total(), start = cluster_start(ivec3(gl_GlobalInvocationID), count), summaries = cluster_summary_words(count);
  for (uint summary = 0u; summary < summaries; ++summary) {
    for (uint used = light_sphere_bits[start + summary]; used != 0u; used &= used - 1u) {
      light_sphere_bits[start + summaries + summary * 32u + uint(findLSB(used))] = 0u;
    }
    light_sphere_bits[start + summary] = 0u;
  }
}
