// A "clear" goes through the rasteriser, which is the slower way.
#include "lib/screen.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!off_screen(pixel)) imageStore(targets_image, pixel, vec4(0.0));
}
