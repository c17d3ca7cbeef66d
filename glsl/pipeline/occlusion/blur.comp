// Across, then down, without crossing steps in depth.
#include "lib/screen.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  ivec2 size = imageSize(map_image);
  float depth = depth_at(uv_pixel((vec2(at) + 0.5) / vec2(size)));
  vec2 sum = vec2(0.0);
  for (int i = -2; i <= 2; ++i) {
    ivec2 tap = clamp(at + i * ivec2(1 - pass_index, pass_index), ivec2(0), size - 1);
    float gap = abs(depth_at(uv_pixel((vec2(tap) + 0.5) / vec2(size))) - depth) / depth;
    sum += vec2(texelFetch(map_previous, tap, 0).r, 1.0) * (saturate(1.0 - 25.0 * gap) + 1e-4);
  }
  imageStore(map_image, at, vec4(sum.x / sum.y));
}
