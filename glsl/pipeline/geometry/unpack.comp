#include "id_blocks.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

void main() {
  ivec2 pixel = min(ivec2(gl_GlobalInvocationID.xy), ivec2(frame.size) - 1);
  float nearness = texelFetch(scene_zbuffer, pixel, 0).r;
  imageStore(scene_depth_image, pixel, vec4(min(frame.camera.near / max(nearness, 1e-20), SKY_DEPTH)));
  uint id = texelFetch(ids, pixel, 0).r;
  uvec2 seen = nearness > 0.0 ? id_blocks[id / id_block_size] + uvec2(1u, id % id_block_size) : uvec2(0u);
  imageStore(visibility_image, pixel, seen.xyxy);
}
