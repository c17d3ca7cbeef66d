// The ember-red ball under the dots, and the haze round it.
#include "lib/screen.glsl"
#include "star.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

uniform vec3 body_color = vec3(0.3, 0.03, 0.003);  // [color] Of the body between the dots, and of the haze
uniform float haze = 0.6;                          // [0, 4] Brightness of the glow round it

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel)) return;
  vec3 ray = camera_ray(pixel_uv(pixel));
  float reach = depth_at(pixel) * length(ray);
  ray = normalize(ray);
  vec2 approach = nearest_approach(ray);
  float to_surface = surface_distance(approach);
  vec3 light = imageLoad(scene_color_image, pixel).rgb;
  if (approach.y < 1.0 && to_surface < reach) {
    vec3 local = unspun((frame.camera.position + ray * to_surface - position) / radius);
    light = body_color * brightness * (0.25 + heat_at(local)) * (1.3 - abs(boiling(local, 3.0).x));
  }
  // Things in front of the star hide the haze behind them.
  float outside = abs(approach.y - 1.0);
  float in_front = ramp(-0.9, 0.9, (reach - approach.x) / radius);
  light += body_color * (brightness * haze * in_front * (2.5 * exp(-12.0 * outside) + 0.6 * exp(-2.6 * outside)));
  imageStore(scene_color_image, pixel, vec4(storable(light), 1.0));
}
