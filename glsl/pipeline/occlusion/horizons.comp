// Looks along a few screen directions for the highest horizon above the surface (Bavoil et al. 2008).
#include "lib/gbuffer.glsl"
#include "lib/hash.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform float radius = 1.2;    // [0.05, 10, log] Metres within which things shade one another
uniform float strength = 1.3;  // [0, 4] How dark it gets

const int DIRECTIONS = by_quality(2, 4, 5);
const int STEPS = by_quality(3, 3, 4);

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  ivec2 pixel = uv_pixel((vec2(at) + 0.5) / vec2(imageSize(map_image)));
  float depth = depth_at(pixel);
  float hidden = 0.0;
  if (depth < SKY_DEPTH) {
    vec2 uv = pixel_uv(pixel);
    vec3 position = camera_ray(uv) * depth, normal = normal_at(pixel);
    float reach = min(radius * frame.camera.pixels_per_metre / depth, 0.15 * frame.size.y);
    float turn = dither(at), stagger = dither(at.yx * ivec2(3, 5));
    for (int direction = 0; direction < DIRECTIONS; ++direction) {
      float angle = (float(direction) + turn) * TAU / float(DIRECTIONS);
      vec2 heading = vec2(cos(angle), sin(angle)) / frame.size;
      float horizon = 0.0;
      for (int i = 0; i < STEPS; ++i) {
        ivec2 tap = uv_pixel(uv + heading * (1.5 + reach * square((float(i) + fract(stagger + 0.618 * float(direction))) / float(STEPS))));
        vec3 toward = camera_ray(pixel_uv(tap)) * depth_at(tap) - position;
        float squared = dot(toward, toward) + 1e-8;
        horizon = max(horizon, (dot(toward, normal) * inversesqrt(squared) - 0.12) * saturate(1.6 - squared / square(radius)));
      }
      hidden += min(horizon, 1.0);
    }
  }
  imageStore(map_image, at, vec4(pow(max(1.0 - hidden / float(DIRECTIONS), 0.02), strength)));
}
