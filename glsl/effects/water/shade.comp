// The surface is a plane, so each pixel's ray finds it without any rasterising.
#define WATER_SURFACE  // lets hooks for what lies under it drop out
#include "lib/columns.glsl"
#include "lib/fog.glsl"
#include "lib/reflection.glsl"
#include "lib/shading.glsl"
#include "water.glsl"

COLUMN_GROUPS;

uniform float refraction = 0.35;              // [0, 2] How far waves shift what lies beneath
uniform float reflection = 1.0;               // [0, 3] Multiplies the mirrored scene and sky
uniform float roughness = 0.07;               // [0.01, 0.6] Spread of the sun's glints
uniform float relief = 1.0;                   // [0, 3] Painted light and shade on waves and ripples
uniform float frost = 0.0;                    // [0, 1] Cracks and rime, for ice
uniform vec3 foam_color = vec3(0.9, 0.93, 0.9);  // [color] Of foam and frost

float depth_behind(vec2 uv) { return textureLod(scene_depth_previous, uv, 0.0).r; }
float metres_under(vec2 uv) { return min(level - world_position(uv, depth_behind(uv)).y, 1000.0); }

// Shifted by the waves, unless that would fetch something that stands in front of the water.
ivec2 refracted_pixel(vec2 uv, WaterPoint p, float depth) {
  vec3 tilt = (p.normal - UP) * refraction * min(p.depth, 1.5);
  vec2 shift = vec2(dot(tilt, frame.camera.right), dot(tilt, cross(UP, frame.camera.right))) / (depth * frame.lens);
  for (int halvings = 0; halvings < 2; ++halvings, shift *= 0.4) {
    if (metres_under(pixel_uv(uv_pixel(uv + shift))) > 0.0) return uv_pixel(uv + shift);
  }
  return uv_pixel(uv);
}

// A ray that leaves by the side, over the bed, probably meets a bank, unless the water runs on to the horizon there.
bool leaves_over_open_water(ScreenHit hit, vec3 position, vec3 direction) {
  vec2 horizon = saturate(project(position + 150.0 * vec3(direction.x, 0.0, direction.z)).xy);
  return min(metres_under(hit.guess_uv), metres_under(pixel_uv(uv_pixel(horizon)))) > 0.0;
}

vec3 mirrored(Surface s) {
  // A calmer normal keeps reflections readable, and they must not dip under the surface.
  vec3 direction = reflect(-s.to_eye, normalize(s.normal + 0.8 * UP));
  direction.y = max(direction.y, 0.01);
  vec3 color = sky_reflection(direction, 0.5 * roughness);
  ScreenHit hit = trace_screen(scene_depth_previous, s.position, direction, 150.0, 1.5, by_quality(10, 20, 40), dither(s.pixel));
  if (leaves_over_open_water(hit, s.position, direction)) hit.guess = 0.0;
  color = mix(color, 0.7 * texelFetch(scene_color_previous, uv_pixel(hit.guess_uv), 0).rgb, hit.guess);
  if (hit.confidence <= 0.0) return color;
  vec3 seen = texelFetch(scene_color_previous, uv_pixel(hit.uv), 0).rgb;
  if (QUALITY > 0) seen = fogged(vec4(seen, 1.0), fog_at(world_position(hit.uv, depth_behind(hit.uv)), hit.uv, false)).rgb;
  return mix(color, seen, hit.confidence);
}

vec3 surface_color(ivec2 pixel, vec3 position, float depth) {
  vec2 uv = pixel_uv(pixel);
  vec3 to_eye = normalize(frame.camera.position - position);
  float blur = depth / frame.camera.pixels_per_metre * inversesqrt(max(to_eye.y, 0.01));
  vec3 shape = wave_at(position.xz, blur);
  WaterPoint p = WaterPoint(position, normal_of(shape), metres_under(uv));

  ivec2 behind = refracted_pixel(uv, p, depth);
  float slant = inversesqrt(1.0 - (1.0 - to_eye.y * to_eye.y) / square(1.33));  // Snell's law
  vec3 clear = transmittance(metres_under(pixel_uv(behind)) * slant);
  float foam = frost_set ? frost * textureLod(waves, position.xz / (1.7 * wave_size), log2(max(blur * 150.0 / wave_size, 1.0))).w : 0.0;
  HOOKS(cover_water, p, foam);
  foam = saturate(foam);

  Surface s = surface_at(position, normalize(mix(p.normal, UP, 0.7 * foam)), pixel);
  s.albedo = mix(deep_color * (1.0 - clear), foam_color, foam);
  s.roughness = mix(roughness, 0.8, foam);
  // Schlick's term, brought forward from the fifth power so that a pond mirrors its banks.
  float fresnel = saturate(reflection * mix(0.025, 0.9, square(square(1.0 - saturate(dot(s.normal, to_eye)))))) * (1.0 - foam);
  fresnel *= ramp(0.0, 0.03, p.depth);
  vec3 color = texelFetch(scene_color_previous, behind, 0).rgb * clear * (1.0 - foam) + s.albedo * sky_irradiance(UP);
  // Sharp crests and slopes that face the sun are lightened, which shows ripples even from straight above.
  color *= 1.0 + relief * clamp(dot(p.normal.xz, safe_normalize(frame.sun_direction.xz)), -0.3, 0.5);
  color += relief * 0.45 * ramp(0.08 + wave_slope, 0.6 + wave_slope, shape.z) * sky_irradiance(UP);
  color = mix(color, mirrored(s), fresnel);
  // Wavelets too small to bend the picture break the sun's glint into sparkles.
  vec2 wavelets = textureLod(waves, 4.0 * wave_uvs(position.xz, 1.0 / wave_size)[0], log2(max(blur * 1024.0 / wave_size, 1.0))).xy;
  s.normal = normalize(s.normal + 1.3 * wave_slope * vec3(wavelets.x, 0.0, wavelets.y));
  color += min(direct_light(s), 12.0);
  HOOKS(add_light, s, color);
  return color;
}

float surface_depth(ivec2 pixel) { return (level - frame.camera.position.y) / min(camera_ray(pixel_uv(pixel)).y, -1e-9); }
vec3 surface_point(ivec2 pixel) { return vec3(world_position(pixel_uv(pixel), surface_depth(pixel)).xz, level).xzy; }

bool shows_surface(ivec2 pixel) {
  float depth = surface_depth(pixel);
  return depth > frame.camera.near && depth < texelFetch(scene_depth_previous, pixel, 0).r && covers(surface_point(pixel).xz);
}

void draw_surface(ivec2 pixel) {
  vec3 position = surface_point(pixel);
  imageStore(scene_color_image, pixel, vec4(storable(surface_color(pixel, position, surface_depth(pixel))), 1.0));
  imageStore(scene_depth_image, pixel, vec4(surface_depth(pixel)));
  imageStore(scene_motion_image, pixel, screen_motion(position, position).xyxy);
}

void keep_picture(ivec2 pixel) {
  imageStore(scene_color_image, pixel, texelFetch(scene_color_previous, pixel, 0));
  imageStore(scene_depth_image, pixel, texelFetch(scene_depth_previous, pixel, 0));
}

void main() { SPLIT_PIXELS(ivec2(frame.size), pixel, shows_surface(pixel), draw_surface(pixel), keep_picture(pixel)) }
