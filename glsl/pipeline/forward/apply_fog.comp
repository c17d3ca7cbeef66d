#include "lib/fog.glsl"
#include "lib/screen.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel)) return;
  float depth = depth_at(pixel);
  Fog air = fog_at(world_position(pixel_uv(pixel), depth), pixel_uv(pixel), depth >= SKY_DEPTH);
  imageStore(scene_color_image, pixel, vec4(storable(fogged(vec4(imageLoad(scene_color_image, pixel).rgb, 1.0), air).rgb), 1.0));
}
