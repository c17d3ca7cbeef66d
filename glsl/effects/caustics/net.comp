// Bright where two bent cells meet, and brightest at their corners, as light folded by waves is.
#include "lib/noise.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(at) + 0.5) / vec2(imageSize(net_image));
  vec2 bend = vec2(gradient_noise(uv * 7.0, ivec2(7)), gradient_noise(uv * 7.0 + 3.0, ivec2(7))) - 0.5;
  vec3 cells = cell_noise(uv * 8.0 + 1.1 * bend, ivec2(8));
  imageStore(net_image, at, vec4(exp(-7.0 * (cells.y - cells.x)) * (0.35 + 1.3 * cells.x)));
}
