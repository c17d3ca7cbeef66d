// Paints each plant in its bare tint, which holds the colour of its chunk or level of detail.
#include "lib/mesh.glsl"
#include "lib/visibility.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel) || seen_at(pixel).x == 0u) return;
  uint instance = instance_seen(seen_at(pixel));
  if (instance >= frame.placed_instances) imageStore(gbuffer_albedo_image, pixel, vec4(sqrt(placement_of(read_instance(instance)).tint), 1.0));
}
