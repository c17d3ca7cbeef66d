// Paints each plant in its bare tint, which holds the colour of its chunk or level of detail.
#include "lib/mesh.glsl"
#include "lib/screen.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  uint instance = off_screen(pixel) ? 0u : texelFetch(geometry_visibility, pixel, 0).x;
  if (instance <= frame.placed_instances) return;
  imageStore(gbuffer_albedo_image, pixel, vec4(sqrt(placement_of(read_instance(instance - 1u)).tint), 1.0));
}
