// The light that arrives at a point from the sun and from the scene's point and spot lights.
#include "clusters.glsl"
#include "shadows.glsl"

layout(binding = UNIT_LIGHTS) uniform usamplerBuffer grotto_lights;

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
  float cone = !has_spot_lamps ? 1.0 : ramp(lamp.cos_outer, lamp.cos_inner, -dot(direction, lamp.direction));
  return Light(direction, lamp.color * (window * cone / squared), 1.0, lamp.radius * inversesqrt(squared), false);
}

// Runs a statement with `lamp` set to each PackedLight that may reach a position in view.
#define FOR_LAMPS(position, lamp, statement) \
  if (has_lamps) FOR_CLUSTER(lighting_clusters_words, frame.light_count, position, index_, PackedLight lamp = read_lamp(index_); statement)
