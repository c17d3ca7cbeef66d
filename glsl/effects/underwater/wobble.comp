#include "lens.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

uniform float wobble = 0.003;   // [0, 0.03] Sway of the picture, as a share of its height
uniform float meniscus = 0.5;   // [0, 1] Darkness of the line where the surface crosses the lens

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel)) return;
  vec2 uv = pixel_uv(pixel);
  vec3 start = ray_start(uv);
  // In heights of the picture.
  float under = water_covers(start.xz) ? (water_level - start.y) / (2.0 * frame.camera.near * frame.lens.y) : -1.0;
  vec3 color = texelFetch(scene_color_previous, pixel, 0).rgb;
  if (under > 0.0) {
    vec2 sway = vec2(wave(0.37, 2.3 * uv.y) + 0.5 * wave(0.61, 4.1 * (uv.x + uv.y)), wave(0.29, 3.1 * uv.x));
    color = textureLod(scene_color_previous, uv + sway * wobble * ramp(0.0, 0.08, under) * frame.size.y / frame.size, 0.0).rgb;
  }
  imageStore(scene_color_image, pixel, vec4(color * (1.0 - meniscus * ramp(0.008, 0.0, abs(under))), 1.0));
}
