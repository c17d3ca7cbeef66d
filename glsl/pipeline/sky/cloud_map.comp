#include "lib/noise.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

float puffs(vec2 uv, int across) { return square(cell_noise(uv * float(across), ivec2(across)).x); }

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(at) + 0.5) / vec2(imageSize(cloud_map_image));
  float banks = fractal_noise(uv * 5.0, ivec2(5), 3);
  float billows = 0.55 * puffs(uv, 23) + 0.3 * puffs(uv, 53) + 0.15 * puffs(uv, 113);
  imageStore(cloud_map_image, at, vec4(banks + 0.26 * (0.22 - billows), banks, billows, 1.0));
}
