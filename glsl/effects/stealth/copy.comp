#include "lib/screen.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel)) return;
  imageStore(behind_image, pixel, texelFetch(scene_color, pixel, 0));
  imageStore(front_image, pixel, vec4(0.0));
}
