#include "tent.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform float spread = 0.72;  // [0, 1] Share of each level that comes from the wider ones

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  // A small picture runs out of halvings before `levels` does.
  int top = min(levels, findMSB(int(max(frame.size.x, frame.size.y)))) - 1;
  vec3 wider = tent(texel, top - pass_index, 0.6);
  imageStore(chain_image, texel, vec4(mix(imageLoad(chain_image, texel).rgb, wider, spread), 1.0));
}
