// The light that arrives at a point from the sun and from the scene's point and spot lights.
#include "clusters.glsl"
#include "shadows.glsl"

layout(binding = UNIT_LIGHTS) uniform usamplerBuffer grotto_lights;
layout(std430) buffer lighting_clusters { uint light_bits[]; };

struct Light {
  vec3 direction;  // toward the light
  vec3 color;      // after distance and cone
  float shadow;
  float size;  // its angular radius, which widens highlights
  bool is_sun;
};

vec3 sun_radiance() { return sunlight_color * sunlight_intensity; }

PackedLight read_lamp(uint index) {
  int at = int(index) * 4;
  vec4 a = uintBitsToFloat(texelFetch(grotto_lights, at)), b = uintBitsToFloat(texelFetch(grotto_lights, at + 1));
  vec4 c = uintBitsToFloat(texelFetch(grotto_lights, at + 2));
  uvec4 d = texelFetch(grotto_lights, at + 3);
  return PackedLight(a.xyz, a.w, b.xyz, b.w, c.xyz, c.w, uintBitsToFloat(d.x), uintBitsToFloat(d.y), int(d.z), uintBitsToFloat(d.w));
}

// Inverse-square light, windowed to reach zero at its range (Karis 2013). Not yet shadowed.
Light lamp_light(PackedLight lamp, vec3 position) {
  vec3 toward = lamp.position - position;
  float squared = dot(toward, toward) + square(lamp.radius) + 1e-4;
  vec3 direction = safe_normalize(toward);
  float window = square(saturate(1.0 - square(dot(toward, toward) / square(lamp.range))));
  float cone = ramp(lamp.cos_outer, lamp.cos_inner, -dot(direction, lamp.direction));
  return Light(direction, lamp.color * (window * cone / squared), 1.0, lamp.radius * inversesqrt(squared), false);
}

// Runs the next statement with `index` set to each lamp that may reach a position in view.
#define FOR_LAMPS(position, index) FOR_CLUSTER(light_bits, frame.light_count, position, index)
