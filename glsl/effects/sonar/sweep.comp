#include "lib/columns.glsl"
#include "lib/gbuffer.glsl"
#include "pulse.glsl"

COLUMN_GROUPS;

uniform vec3 tint = vec3(0.05, 0.75, 1.0);         // [color] Of the pulse
uniform vec3 target_tint = vec3(1.0, 0.35, 0.04);  // [color] Of the outlines
uniform float brightness = 2.0;                    // [0, 20, log] Multiplies both
uniform float trail = 3.0;                         // [0.1, 30, log] Metres of wake behind the front
uniform sampler2D mask;                            // [mask.glsl] The pattern that the wake shows on surfaces
uniform float mask_size = 0.5;                     // [0.05, 10, log] Metres that it spans
uniform float outline_width = 4.0;                 // [1, 12] In pixels at 1080p

vec3 swept(vec3 color, ivec2 pixel) {
  float depth = depth_at(pixel);
  Surface s = surface_at(world_position(pixel_uv(pixel), depth), normal_at(pixel), pixel);
  float behind = passed(s.position);
  if (depth >= SKY_DEPTH || behind < 0.0 || behind > trail) return color;
  float footprint = depth / frame.camera.pixels_per_metre;
  float level = log2(footprint / mask_size * float(textureSize(mask, 0).x));
  float pattern = textureLod(mask, planar_mapping(s, 1.0 / mask_size, 0.5).uv, level).r;
  float wake = 1.0 - behind / trail, front = ramp(0.06 + 2.0 * footprint, 0.0, behind);
  float carried = carried_to(s.position);
  vec3 light = (tint + 0.15) * 1.3 * front + tint * (0.7 * pattern * wake * wake + 0.3 * square(square(wake * wake)));
  return color * (1.0 - 0.6 * wake * carried) + light * brightness * carried;
}

vec3 outlined(vec3 color, ivec2 pixel) {
  vec2 uv = pixel_uv(pixel), here = texelFetch(targets, pixel, 0).rg;
  vec2 radius = max(outline_width * frame.size.y / 1080.0, 1.0) / frame.size;
  float nearby = 0.0;
  for (int i = 0; i < 8; i += by_quality(2, 1, 1)) nearby = max(nearby, textureLod(targets, uv + rotate(float(i) * TAU / 8.0, vec2(1.0, 0.0)) * radius, 0.0).g);
  float hatching = 0.1 + 0.06 * wave(-2.0, uv.y * 110.0);
  return mix(color, target_tint * brightness, here.r > 0.5 ? here.g * hatching : nearby);
}

void sweep(ivec2 pixel) {
  imageStore(scene_color_image, pixel, vec4(storable(outlined(swept(imageLoad(scene_color_image, pixel).rgb, pixel), pixel)), 1.0));
}

void main() { FOR_PIXELS_WHERE(pixel, !is_over(), sweep(pixel)) }
