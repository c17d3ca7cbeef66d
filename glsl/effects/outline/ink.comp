#include "lib/fog.glsl"
#include "lib/gbuffer.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

uniform vec3 ink = vec3(0.004, 0.003, 0.012);  // [color] Colour of the lines
uniform float strength = 1.0;                  // [0, 1] How far a line covers its surface
uniform float width = 2.5;                     // [0.5, 8] Of a silhouette, in pixels at 1080p
uniform float depth_step = 0.015;              // [0.002, 0.5, log] The jump, as a share of the depth, that makes a silhouette
uniform float crease_angle = 32.0;             // [5, 120] Degrees between two faces that make a crease
uniform float reach = 80.0;                    // [1, 2000, log] Metres at which lines have faded out
uniform float haze_fade = 3.0;                 // [0, 50] How much the light scattered in front of a line weakens it

ivec2 on_screen(ivec2 pixel) { return clamp(pixel, ivec2(0), ivec2(frame.size) - 1); }

// 1 / depth is linear across any plane, so its second difference ignores a floor however slanted. It is positive
// on the near side of a jump, which keeps the line on the object whose motion vectors it needs.
float silhouette(ivec2 pixel, float depth, ivec2 offset) {
  if (off_screen(pixel + offset) || off_screen(pixel - offset)) return 0.0;
  return ramp(depth_step, 2.0 * depth_step, 2.0 - depth / depth_at(pixel + offset) - depth / depth_at(pixel - offset));
}

float crease(ivec2 pixel, float depth, ivec2 offset) {
  ivec2 other = on_screen(pixel + offset);
  if (abs(depth_at(other) - depth) > 0.1 * depth) return 0.0;
  return ramp(cos(radians(crease_angle * 0.8)), cos(radians(crease_angle * 1.2)), dot(normal_at(pixel), normal_at(other)));
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel)) return;
  float depth = depth_at(pixel);
  if (depth >= reach) return;
  use_material_at(pixel);
  if (material_has_tag(tag_no_outline)) return;

  // Lines thin with distance, so that small far things do not fill with ink.
  float pixels = width * frame.size.y / 1080.0 * mix(1.0, 0.4, ramp(0.0, 0.5 * reach, depth));
  int wide = max(int(pixels + 0.5), 1), thin = max(int(0.6 * pixels + 0.5), 1);
  float edge = max(max(silhouette(pixel, depth, ivec2(wide, 0)), silhouette(pixel, depth, ivec2(0, wide))),
                   0.85 * max(crease(pixel, depth, ivec2(thin, 0)), crease(pixel, depth, ivec2(0, thin))));
  edge *= strength * sqrt(min(pixels, 1.0)) * ramp(reach, 0.5 * reach, depth);
  if (edge <= 0.0) return;

  vec2 uv = pixel_uv(pixel);
  edge *= exp(-haze_fade * luminance(fog_at(world_position(uv, depth), uv, false).scattered));
  vec3 lit = imageLoad(scene_color_image, pixel).rgb;
  imageStore(scene_color_image, pixel, vec4(mix(lit, ink, edge), 1.0));
}
