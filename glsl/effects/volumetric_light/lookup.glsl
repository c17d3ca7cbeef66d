// Reads the result. Other effects may include this file whether or not the effect is on.
#include "lib/screen.glsl"

uniform float reach = 50.0;  // [2, 2000, log] Metres in front of the camera that the mist fills; less is sharper

// Samples crowd toward the camera. `along` runs from 0 there to 1 at the reach.
float depth_along(float along) { return reach * along * along; }
float along_of(float depth) { return sqrt(saturate(depth / reach)); }

vec4 shortened(vec4 mist, float share) { return vec4(mist.rgb * share, pow(max(mist.a, 1e-6), share)); }

vec4 read_volume(vec2 uv, float depth) {
  float slices = float(textureSize(volume, 0).z), slice = along_of(depth) * slices;
  return shortened(textureLod(volume, vec3(uv, (slice - 0.5) / slices), 0.0), min(slice, 1.0));
}

// The screen pixel whose ray a texel of `marched` follows.
ivec2 marched_pixel(ivec2 texel, ivec2 size) { return uv_pixel((vec2(texel) + 0.5) / vec2(size)); }
float marched_depth(ivec2 pixel) { return min(depth_at(pixel), reach); }
float likeness(float depth, float other) { return 1.0 / (1.0 + square(30.0 * (depth - other) / depth)); }

vec4 read_marched(vec2 uv, float depth) {
  ivec2 size = textureSize(marched, 0);
  vec2 at = uv * vec2(size) - 0.5;
  float opaque = marched_depth(uv_pixel(uv)), weights = 0.0;
  vec4 sum = vec4(0.0);
  for (int i = 0; i < 4; ++i) {
    vec2 corner = floor(at) + vec2(i & 1, i >> 1), nearness = 1.001 - abs(at - corner);
    ivec2 texel = clamp(ivec2(corner), ivec2(0), size - 1);
    float weight = nearness.x * nearness.y * likeness(opaque, marched_depth(marched_pixel(texel, size)));
    sum += weight * texelFetch(marched, texel, 0);
    weights += weight;
  }
  // Only the whole ray is known, so a transparent thing part of the way along it gets a share.
  return shortened(sum / weights, saturate(depth / opaque));
}

// The light that mist adds between the camera and a depth, with its transmittance in alpha.
vec4 in_front(vec2 uv, float depth) {
  if (!volumetric_light_enabled) return vec4(0.0, 0.0, 0.0, 1.0);
#if variant_froxel
  return read_volume(uv, depth);
#else
  return read_marched(uv, depth);
#endif
}
