#include "lib/gbuffer.glsl"
#include "lib/shading.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel)) return;
  vec2 uv = pixel_uv(pixel);
  float depth = depth_at(pixel);
  vec3 color;
  if (depth < SKY_DEPTH) {
    Surface s = read_surface(pixel, depth);
    s.emission += imageLoad(scene_color_image, pixel).rgb;
    s.occlusion *= textureLod(occlusion_map, uv, 0.0).r;
    color = shade_surface(s);
  } else {
    color = sky_background(normalize(camera_ray(uv)));
    vec3 far = world_position(uv, SKY_DEPTH);
    imageStore(scene_motion_image, pixel, screen_motion(far, far).xyxy);
  }
  imageStore(scene_color_image, pixel, vec4(storable(color), 1.0));
}
