// A whole compute shader, for a pass whose "threads" are the screen's width and height.
// It adds what splat.glsl gathered in SPLAT_IMAGE to scene_color, and empties it. SPLAT_TINT,
// if defined, multiplies the light, which lets splats of one colour be gathered as grey.
#include "splat.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

#ifndef SPLAT_TINT
#define SPLAT_TINT 1.0
#endif

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel)) return;
  uvec3 layers = uvec3(0u);
  for (int i = 0; i < 3; ++i) {
    layers[i] = imageLoad(SPLAT_IMAGE, ivec3(pixel, i)).r;
    if (layers[i] != 0u) imageStore(SPLAT_IMAGE, ivec3(pixel, i), uvec4(0u));
  }
  if (layers == uvec3(0u)) return;
  vec3 light = vec3(max(ivec3(layers.x + uvec3(layers.y, 0u, layers.z)), 0)) / SPLAT_STEPS * (SPLAT_TINT);
  imageStore(scene_color_image, pixel, vec4(storable(imageLoad(scene_color_image, pixel).rgb + light), 1.0));
}
