#define SPLAT_IMAGE splats_image
#include "dots.glsl"
#include "lib/splat.glsl"

layout(local_size_x = 256) in;

// Gathered as grey, which takes one atomic a dot.
void main() {
  if (thread_index() >= drawn_count()) return;
  vec4 speck = dot_in_world(thread_index());
  if (speck.w > 0.0) splat_dot(speck.xyz, vec3(speck.w));
}
