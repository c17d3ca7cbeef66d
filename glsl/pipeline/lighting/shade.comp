#include "lib/columns.glsl"
#include "lib/gbuffer.glsl"
#include "lib/shading.glsl"

COLUMN_GROUPS;

void shade_opaque(ivec2 pixel) {
  Surface s = read_surface(pixel, depth_at(pixel));
  s.emission += imageLoad(scene_color_image, pixel).rgb;
  if (occlusion_enabled) s.occlusion *= textureLod(occlusion_map, pixel_uv(pixel), 0.0).r;
  imageStore(scene_color_image, pixel, vec4(storable(shade_surface(s)), 1.0));
}

void shade_sky(ivec2 pixel) {
  vec3 far = world_position(pixel_uv(pixel), SKY_DEPTH);
  imageStore(scene_motion_image, pixel, screen_motion(far, far).xyxy);
  imageStore(scene_color_image, pixel, vec4(storable(sky_background(normalize(camera_ray(pixel_uv(pixel))))), 1.0));
}

void main() { SPLIT_PIXELS(ivec2(frame.size), pixel, depth_at(pixel) < SKY_DEPTH, shade_opaque(pixel), shade_sky(pixel)) }
