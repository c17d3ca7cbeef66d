// Shading has mirrored the sky everywhere. Where rays hit something, this puts that in the sky's place.
#include "gloss.glsl"
#include "lib/columns.glsl"
#include "lib/shading.glsl"

COLUMN_GROUPS;

uniform float strength = 1.0;  // [0, 1] How far what is hit replaces the sky
uniform float blur = 1.0;      // [0, 4] Width of the filter that smooths rough reflections

// Averages nearby rays that left the same plane, over a spiral that widens with roughness.
vec4 gathered_hits(Surface s, float depth) {
  const mat2 golden_turn = mat2(-0.7373688, 0.6754904, -0.6754904, -0.7373688);
  float radius = 1.2 + blur * s.roughness * s.roughness * frame.size.y * 0.1;
  int taps = clamp(int(radius * 3.0) + 2, by_quality(3, 5, 5), by_quality(4, 12, 20));
  vec2 spoke = rotate(radius < 3.0 ? 0.8 : TAU * dither(s.pixel), vec2(radius, 0.0));
  vec4 sum = vec4(0.0);
  float total = 1e-5;
  int i = 0;
  do {
    vec2 at = (vec2(s.pixel) + 0.5) * 0.5 + spoke * sqrt(float(i) / float(taps)) * vec2(0.7, 1.0);
    ivec2 block = clamp(ivec2(at), ivec2(0), textureSize(hits, 0) - 1);
    vec3 start = world_position(pixel_uv(tracing_pixel(block)), texelFetch(depths, block, 0).r);
    float weight = saturate(1.0 - abs(dot(start - s.position, s.normal)) / (0.02 * depth));
    sum += weight * texelFetch(hits, block, 0);
    total += weight;
    spoke = golden_turn * spoke;
  } while (++i < taps);
  return sum / total;
}

void reflect_hits(ivec2 pixel) {
  float depth = depth_at(pixel);
  Surface s = read_surface(pixel, depth);
  float share = glossiness(s) * strength;
  if (share <= 0.0) return;
  vec4 found = gathered_hits(s, depth) * share;
  if (found.a <= 0.0) return;
  if (occlusion_enabled) s.occlusion *= textureLod(occlusion_map, pixel_uv(pixel), 0.0).r;
  vec3 change = mirror_weight(s) * (found.rgb - found.a * mirrored_sky(s));
  imageStore(scene_color_image, pixel, vec4(storable(imageLoad(scene_color_image, pixel).rgb + change), 1.0));
}

bool is_near_rays(ivec2 pixel) {
  return depth_at(pixel) < SKY_DEPTH && textureGather(depths, pixel_uv(pixel)) != vec4(0.0);
}

void main() { FOR_PIXELS_WHERE(pixel, is_near_rays(pixel), reflect_hits(pixel)) }
