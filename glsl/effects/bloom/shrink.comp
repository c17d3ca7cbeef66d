#include "tent.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

// Taps 0.75 texels out weigh a 4 x 4 block by 1 3 3 1, so every texel passes on the same share.
void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  imageStore(chain_image, texel, vec4(tent(texel, pass_index, 0.75), 1.0));
}
