#include "gloss.glsl"
#include "lib/columns.glsl"
#include "lib/reflection.glsl"

COLUMN_GROUPS;

uniform int steps = 40;         // [4, 128] Depth tests along a ray, at high quality
uniform float reach = 60.0;     // [1, 500, log] Metres that a ray travels
uniform float thickness = 0.3;  // [0.01, 5, log] Metres that things are taken to extend behind what is seen

// Tilting the normal, not the ray, draws reflections out into streaks at a slant, as on a wet road.
vec3 scattered_ray(Surface s, ivec2 block) {
  vec3 tilt = vec3(dither(block.yx), dither(block * 3), dither(block * ivec2(2, 5))) - 0.5;
  vec3 facet = safe_normalize(s.normal + tilt * 0.8 * max(square(s.roughness) - 0.01, 0.0));
  vec3 ray = reflect(-s.to_eye, facet);
  return ray - 2.0 * min(dot(ray, s.normal), 0.0) * s.normal;
}

vec4 found_light(Surface s, ivec2 block, float depth) {
  vec3 ray = scattered_ray(s, block);
  vec3 origin = s.position + s.normal * 0.002 * depth;
  ScreenHit hit = trace_screen(scene_depth, origin, ray, reach, thickness, steps * by_quality(2, 3, 4) / 4, dither(block));
  if (hit.confidence <= 0.0) return vec4(0.0);
  ivec2 pixel = uv_pixel(hit.uv);
  // A ray that meets a surface from behind would show its wrong side.
  float trust = hit.confidence * ramp(0.45, 0.2, dot(normal_at(pixel), ray)) * ramp(reach, 0.8 * reach, hit.metres);
  // A long step can take passing behind a thing for hitting it.
  trust *= ramp(3.0 * thickness, thickness, depth_of(origin + ray * hit.metres) - 1.02 * depth_at(pixel));
  vec3 light = texelFetch(scene_color, pixel, 0).rgb;
  // Scattered rays find a small lamp only now and then; capping it keeps those from sparkling.
  light /= max(luminance(light) * (s.roughness + 0.02) / 3.0, 1.0);
  return vec4(light, 1.0) * trust;
}

void store_hit(ivec2 block, vec4 found, float depth) {
  imageStore(hits_image, block, found);
  imageStore(depths_image, block, vec4(depth));
}

void trace(ivec2 block) {
  float depth = depth_at(tracing_pixel(block));
  store_hit(block, found_light(read_surface(tracing_pixel(block), depth), block, depth), depth);
}

bool is_glossy(ivec2 pixel) { return depth_at(pixel) < SKY_DEPTH && glossiness(read_surface(pixel, depth_at(pixel))) > 0.0; }

void main() { SPLIT_PIXELS(imageSize(hits_image), block, is_glossy(tracing_pixel(block)), trace(block), store_hit(block, vec4(0.0), 0.0)) }
