// From below, the world above shows only within Snell's window; outside it the surface mirrors the depths.
#include "hooks.glsl"
#include "lib/columns.glsl"

COLUMN_GROUPS;

void draw_underside(ivec2 pixel) {
  vec2 uv = pixel_uv(pixel);
  vec3 ray = camera_ray(uv);
  if (ray.y <= 0.0) return;
  float depth = (water_level - frame.camera.position.y) / ray.y;
  if (depth >= imageLoad(scene_depth_image, pixel).r) return;

  vec3 position = world_position(uv, depth), direction = normalize(ray);
  vec3 shape = water_wave_at(position.xz, depth / frame.camera.pixels_per_metre * inversesqrt(direction.y));
  float facing = dot(direction, water_normal_of(2.0 * shape));
  // The true window closes at 0.66. A wider, softer one lets a level camera see out.
  float window = ramp(0.12, 0.6, facing);
  vec3 mirror = murk(direction, 0.0) * max(1.2 + 6.0 * (facing - direction.y), 0.3);
  vec3 color = mix(mirror, imageLoad(scene_color_image, pixel).rgb * mix(water_shallow_color, vec3(1.0), window), window);
  imageStore(scene_color_image, pixel, vec4(storable(color), 1.0));
  imageStore(scene_depth_image, pixel, vec4(depth));
  imageStore(scene_motion_image, pixel, screen_motion(position, position).xyxy);
}

void main() { FOR_PIXELS_WHERE(pixel, is_under(pixel_uv(pixel)), draw_underside(pixel)) }
