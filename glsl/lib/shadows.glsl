// Each function gives the share of a light that reaches a point. `noise`, from dither(), turns the taps;
// `taps` of 1 gives a hard shadow for fog and particles.

layout(std140, binding = BLOCK_SHADOWS) uniform GrottoShadows { Shadows shadows; };
mat4 sun_to_clips[3] = mat4[](pinned(shadows.sun_to_clip[0]), pinned(shadows.sun_to_clip[1]), pinned(shadows.sun_to_clip[2]));
mat3x4 sun_cascades = mat3x4(pinned(shadows.sun_cascades[0]), pinned(shadows.sun_cascades[1]), pinned(shadows.sun_cascades[2]));
layout(binding = UNIT_SUN_SHADOWS) uniform sampler2DArrayShadow grotto_sun_cached;
layout(binding = UNIT_SUN_SHADOWS + 1) uniform sampler2DArrayShadow grotto_sun_moving;
layout(binding = UNIT_LOCAL_SHADOWS) uniform sampler2DArrayShadow grotto_local_cached;
layout(binding = UNIT_LOCAL_SHADOWS + 1) uniform sampler2DArrayShadow grotto_local_moving;

const int SHADOW_TAPS = by_quality(1, 4, 8);

// Taps on a golden-angle spiral (Vogel 1979). A cached map wraps round, starting at `scroll`.
float filter_shadow(sampler2DArrayShadow cached, sampler2DArrayShadow moving, vec4 at, vec2 scroll, float radius, float noise, int taps) {
  const mat2 golden_turn = mat2(-0.7373688, 0.6754904, -0.6754904, -0.7373688);
  vec2 spoke = taps > 1 ? radius * vec2(cos(noise * TAU), sin(noise * TAU)) : vec2(0.0);
  float lit = 0.0;
  for (int i = 0; i < taps; ++i, spoke = golden_turn * spoke) {
    vec4 tap = at + vec4(spoke * sqrt((float(i) + 0.5) / float(taps)), 0.0, 0.0);
    lit += min(texture(cached, tap + vec4(scroll, 0.0, 0.0)), texture(moving, tap));
  }
  return lit / float(taps);
}

// How far to lift a point off its surface so that a filter of this radius does not find the surface itself.
vec3 shadow_offset(vec3 normal, vec3 to_light, float radius) {
  float facing = dot(normal, to_light);
  return radius * (normal * sign(facing) * sqrt(max(1.0 - facing * facing, 0.0)) + 0.6 * to_light);
}

float sun_shadow(vec3 position, vec3 normal, float noise, int taps) {
  if (!sunlight_shadows_set) return 1.0;
  float away = distance(position, frame.camera.position);
  float last_reach = sun_cascades[sun_cascade_count - 1u].x;
  if (away >= last_reach) return 1.0;
  // Dithering the distance hides the borders between cascades.
  float blurred = away * (1.04 + 0.15 * fract(noise * 7.0));
  bool first = blurred < sun_cascades[0].x, second = blurred < sun_cascades[1].x;
  vec4 cascade = first ? sun_cascades[0] : second ? sun_cascades[1] : sun_cascades[2];
  float texel = cascade.y;
  float radius = max(sunlight_softness, 1.2 * texel);
  vec4 lifted = vec4(position + shadow_offset(normal, frame.sun_direction, radius + 2.0 * texel), 1.0);
  vec4 clip = first ? sun_to_clips[0] * lifted : second ? sun_to_clips[1] * lifted : sun_to_clips[2] * lifted;
  vec4 at = vec4(clip.xy * 0.5 + 0.5, first ? 0.0 : second ? 1.0 : 2.0, clip.z);
  float lit = filter_shadow(grotto_sun_cached, grotto_sun_moving, at, cascade.zw, radius / (texel * float(textureSize(grotto_sun_cached, 0).x)), noise, taps);
  return mix(lit, 1.0, ramp(0.85 * last_reach, last_reach, away));
}

float local_shadow(PackedLight lamp, vec3 position, vec3 normal, float noise, int taps) {
  if (!has_shadowed_lamps || lamp.first_shadow < 0) return 1.0;
  const float radius = 2.0;  // in texels
  vec3 away = position - lamp.position;
  away += shadow_offset(normal, -safe_normalize(away), (radius + 2.0) * abs(lamp.shadow_texel) * length(away));
  int layer = lamp.first_shadow;
  if (lamp.shadow_texel < 0.0) {
    vec3 size = abs(away);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    layer += axis * 2 + int(away[axis] < 0.0);
  }
  vec4 clip = shadows.local_to_clip[layer] * vec4(lamp.position + away, 1.0);
  clip.xyz /= max(clip.w, 1e-4);
  vec4 at = vec4(clip.xy * 0.5 + 0.5, float(layer), min(clip.z, 1.0));
  return filter_shadow(grotto_local_cached, grotto_local_moving, at, vec2(0.0), radius / float(textureSize(grotto_local_cached, 0).x), noise, taps);
}
