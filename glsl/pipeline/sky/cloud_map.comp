#include "lib/noise.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(at) + 0.5) / vec2(imageSize(cloud_map_image));
  float banks = fractal_noise(uv * 5.0, ivec2(5), 3);
  float billows = 0.5 * cell_noise(uv * 19.0, ivec2(19)).x + 0.32 * cell_noise(uv * 43.0, ivec2(43)).x + 0.18 * cell_noise(uv * 97.0, ivec2(97)).x;
  imageStore(cloud_map_image, at, vec4(banks + 0.3 * (0.43 - billows), banks, billows, 1.0));
}
