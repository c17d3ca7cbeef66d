// Evens out the march's dither among neighbours at about the same depth.
#include "lookup.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy), size = imageSize(marched_image);
  if (any(greaterThanEqual(texel, size))) return;
  float depth = marched_depth(marched_pixel(texel, size)), weights = 0.0;
  vec4 sum = vec4(0.0);
  for (int i = 0; i < 25; ++i) {
    ivec2 offset = ivec2(i % 5, i / 5) - 2, tap = clamp(texel + offset, ivec2(0), size - 1);
    float weight = exp(-0.25 * dot(vec2(offset), vec2(offset))) * likeness(depth, marched_depth(marched_pixel(tap, size)));
    sum += weight * texelFetch(marched_previous, tap, 0);
    weights += weight;
  }
  imageStore(marched_image, texel, sum / weights);
}
