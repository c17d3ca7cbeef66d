#include "medium.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform int steps = 24;  // [4, 128] Samples along each ray of the raymarch variant

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy), size = imageSize(marched_image);
  if (any(greaterThanEqual(texel, size))) return;
  ivec2 pixel = marched_pixel(texel, size);
  int count = steps * by_quality(2, 3, 4) / 4;
  vec3 stride = camera_ray(pixel_uv(pixel)) * marched_depth(pixel) / float(count);
  float noise = dither(texel), metres = length(stride);
  vec4 gathered = vec4(0.0, 0.0, 0.0, 1.0);
  for (int i = 0; i < count; ++i) gather(gathered, medium_at(frame.camera.position + stride * (float(i) + noise), metres, noise), metres);
  imageStore(marched_image, texel, vec4(storable(gathered.rgb), gathered.a));
}
