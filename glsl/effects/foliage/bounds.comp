// The range of heights under each chunk.
#include "field.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  ivec2 chunk = ivec2(gl_GlobalInvocationID.xy);
  ivec2 first = max(chunk * resolution / chunks_across() - 1, 0);
  ivec2 last = min((chunk + 1) * resolution / chunks_across() + 1, resolution - 1);
  vec2 heights = vec2(1e9, -1e9);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      float height = on_terrain ? texelFetch(ground, ivec2(x, resolution - 1 - z), 0).x : 0.0;
      heights = vec2(min(heights.x, height), max(heights.y, height));
    }
  }
  imageStore(bounds_image, chunk, heights.xyxy);
}
