// The ember-red ball under the dots, and the haze round it.
#include "lib/columns.glsl"
#include "star.glsl"

COLUMN_GROUPS;

uniform vec3 body_color = vec3(0.3, 0.03, 0.003);  // [color] Of the body between the dots, and of the haze
uniform float haze = 0.6;                          // [0, 4] Brightness of the glow round it

vec3 ray_at(ivec2 pixel) { return normalize(camera_ray(pixel_uv(pixel))); }
float reach_at(ivec2 pixel) { return depth_at(pixel) * length(camera_ray(pixel_uv(pixel))); }

bool shows_body(ivec2 pixel) {
  vec2 approach = nearest_approach(ray_at(pixel));
  return approach.y < 1.0 && surface_distance(approach) < reach_at(pixel);
}

vec3 body_at(ivec2 pixel) {
  vec3 ray = ray_at(pixel);
  vec3 local = unspun((frame.camera.position + ray * surface_distance(nearest_approach(ray)) - position) / radius);
  return body_color * brightness * (0.25 + heat_at(local)) * (1.3 - abs(boiling(local, 3.0).x));
}

void store_hazed(ivec2 pixel, vec3 light) {
  vec2 approach = nearest_approach(ray_at(pixel));
  // Things in front of the star hide the haze behind them.
  float outside = abs(approach.y - 1.0);
  float in_front = ramp(-0.9, 0.9, (reach_at(pixel) - approach.x) / radius);
  light += body_color * (brightness * haze * in_front * (2.5 * exp(-12.0 * outside) + 0.6 * exp(-2.6 * outside)));
  imageStore(scene_color_image, pixel, vec4(storable(light), 1.0));
}

void main() {
  SPLIT_PIXELS(ivec2(frame.size), pixel, shows_body(pixel), store_hazed(pixel, body_at(pixel)),
               store_hazed(pixel, imageLoad(scene_color_image, pixel).rgb))
}
