#include "lib/columns.glsl"
#include "lib/hash.glsl"

COLUMN_GROUPS;

uniform float exposure = 0.0;           // [-8, 8] Stops of brightening
uniform float contrast = 1.15;          // [0.5, 2] Steepness of the curve at middle grey
uniform float saturation = 1.0;         // [0, 2] 0 is grey
uniform vec3 shadow_tint = vec3(1.0);   // [color] Multiplies dark tones
uniform vec3 highlight_tint = vec3(1.0);// [color] Multiplies bright tones
uniform vec3 lift = vec3(0.0);          // [color] What black becomes
uniform float vignette = 0.2;           // [0, 1] Darkening of the corners
uniform float sharpen = 0.25;           // [0, 1] Gives back the crispness that anti-aliasing takes (not at low quality)
uniform int settle_frames = 8;          // [1, 64] Frames that a still picture is drawn over

vec3 light_at_pixel(ivec2 pixel) { return texelFetch(scene_color, clamp(pixel, ivec2(0), ivec2(frame.size) - 1), 0).rgb; }

vec3 sharpened(ivec2 pixel) {
  vec3 color = light_at_pixel(pixel);
  if (QUALITY == 0 || !antialias_enabled || sharpen <= 0.0) return color;
  float around = luminance(light_at_pixel(pixel + ivec2(1, 0)) + light_at_pixel(pixel - ivec2(1, 0)) + light_at_pixel(pixel + ivec2(0, 1)) + light_at_pixel(pixel - ivec2(0, 1))) * 0.25;
  float here = luminance(color);
  return color * (1.0 + 2.0 * sharpen * clamp((here - around) / (here + around + 1e-4), -0.3, 0.3));
}

// A toe from `contrast`, and a long shoulder. Channels bleed into each other before the curve and are drawn
// apart after it, so that bright colours pale toward white as film does instead of changing hue.
vec3 film(vec3 color) {
  const float grey = 0.18, bleed = 0.08;
  color = mix(color, vec3(luminance(color)), bleed);
  color = grey * exp2(contrast * log2(color * (1.0 / grey) + 1e-6));
  color *= inversesqrt(color * color + 0.45 * color + 0.72);
  return saturate(mix(vec3(luminance(color)), color, 1.0 / (1.0 - bleed)));
}

// A fit that is within 0.1 / 255 of the standard's power curve.
vec3 srgb(vec3 color) {
  vec3 root = sqrt(color);
  return mix(0.83377 * root + 0.29809 * sqrt(root) - 0.05532 * color - 0.0769, 12.92 * color, lessThan(color, vec3(0.0031308)));
}

void finish_pixel(ivec2 pixel) {
  vec2 uv = pixel_uv(pixel);
  vec3 color = sharpened(pixel);
  HOOKS(expose, uv, color);
  color = storable(color) * exp2(exposure);
  if (vignette_set) color *= 1.0 - vignette * ramp(0.05, 0.55, dot(uv - 0.5, uv - 0.5));
  float level = luminance(color);
  color = max(mix(vec3(level), color, saturation), 0.0) * mix(shadow_tint, highlight_tint, level / (level + 0.2));
  color = srgb(mix(lift, vec3(1.0), film(color)));
  // Half a step of fixed noise breaks up bands in skies.
  imageStore(color_image, pixel, vec4(color + (unit(hash(pixel)) - 0.5) / 255.0, 1.0));
}

void main() { FOR_PIXELS(column_on_screen(column_foot()), pixel, finish_pixel(pixel)) }
