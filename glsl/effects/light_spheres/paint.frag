#include "lib/gbuffer.glsl"
#include "spheres.glsl"

layout(early_fragment_tests) in;
layout(location = 0) flat in int sphere_index;
layout(location = 0) out vec4 added;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  added = vec4(glow_on(read_surface(pixel, depth_at(pixel)), light_sphere_list[sphere_index]), 0.0);
}
