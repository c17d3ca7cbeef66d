// Lights a Surface. The deferred and forward stages share this, and so may any effect.
#include "hash.glsl"
#include "lights.glsl"
#include "sky/sky.glsl"
#include "surface.glsl"

vec3 specular_color(Surface s) { return mix(vec3(0.04), s.albedo, s.metallic); }
vec3 diffuse_color(Surface s) { return s.albedo * (1.0 - s.metallic); }

// GGX with Hammon's (2017) approximate visibility term, times PI so that a light of 1 shows an albedo as it is.
vec3 highlight(Surface s, Light light) {
  vec3 halfway = safe_normalize(light.direction + s.to_eye);
  float lit = saturate(dot(s.normal, light.direction)), seen = abs(dot(s.normal, s.to_eye)) + 1e-3;
  float alpha = min(square(s.roughness) + 0.5 * light.size + 0.002, 1.0);
  float spread = square(alpha / (square(saturate(dot(s.normal, halfway))) * (alpha * alpha - 1.0) + 1.0));
  float grazing = 1.0 - saturate(dot(halfway, s.to_eye));
  vec3 fresnel = mix(specular_color(s), vec3(1.0 - 0.8 * s.roughness), square(square(grazing)) * grazing);
  return fresnel * (spread * lit * 0.5 / mix(2.0 * lit * seen + 1e-4, lit + seen, alpha));
}

vec3 reflected_light(Surface s, Light light) {
  HOOKS(change_light, s, light);
  float facing = dot(s.normal, light.direction);
  // Thin things pass on light from behind, most of all toward the light, and deepen its colour.
  float through = s.translucency * (0.5 * saturate(0.35 - facing) + square(square(saturate(-dot(s.to_eye, light.direction)))));
  vec3 deepened = s.albedo * s.albedo / max(max(s.albedo.r, s.albedo.g), max(s.albedo.b, 1e-3));
  vec3 reflected = (diffuse_color(s) * saturate(facing) + deepened * through + highlight(s, light)) * light.color * light.shadow;
  HOOKS(shade, s, light, reflected);
  return reflected;
}

// The share of its surroundings that a surface mirrors: Schlick's Fresnel term, flattened by roughness.
vec3 mirror_weight(Surface s) {
  float grazing = 1.0 - saturate(dot(s.normal, s.to_eye));
  vec3 edge = max(specular_color(s), vec3(square(1.0 - s.roughness)));
  return mix(specular_color(s), edge, square(square(grazing)) * grazing) * (1.0 - 0.5 * square(s.roughness));
}

vec3 mirrored_sky(Surface s) { return sky_reflection(reflect(-s.to_eye, s.normal), s.roughness) * square(s.occlusion); }

vec3 ambient_light(Surface s) {
  // Light bounces in creases, so bright surfaces darken less there and keep their colour.
  vec3 reached = s.occlusion / (1.0 - (1.0 - s.occlusion) * min(s.albedo, 0.9));
  vec3 diffuse = diffuse_color(s) * sky_irradiance(s.normal) * reached * (1.0 + 0.4 * s.translucency);
  vec3 specular = mirror_weight(s) * mirrored_sky(s);
  HOOKS(ambient, s, diffuse, specular);
  return diffuse + specular;
}

vec3 reflected_lamp(Surface s, PackedLight lamp, float noise) {
  Light light = lamp_light(lamp, s.position);
  if (light.color == vec3(0.0)) return vec3(0.0);
  light.shadow = local_shadow(lamp, s.position, s.normal, noise, (SHADOW_TAPS + 1) / 2);
  return reflected_light(s, light);
}

vec3 direct_light(Surface s) {
  float noise = dither(s.pixel);
  vec3 color = vec3(0.0);
  if (sunlight_intensity > 0.0) {
    Light sun = Light(frame.sun_direction, sun_radiance(), 0.0, 0.012, true);
    if (dot(s.normal, sun.direction) > -0.2 || s.translucency > 0.0) sun.shadow = sun_shadow(s.position, s.normal, noise, SHADOW_TAPS);
    color += reflected_light(s, sun);
  }
  FOR_LAMPS(s.position, lamp, color += reflected_lamp(s, lamp, noise))
  return color;
}

vec3 shade_surface(Surface s) {
  vec3 color = s.emission + ambient_light(s) + direct_light(s);
  HOOKS(add_light, s, color);
  return color;
}

// The light on a speck with no facing, such as a particle or a patch of foam.
vec3 light_at(vec3 position) {
  vec3 color = 0.5 * (sky_irradiance(vec3(0.0, 1.0, 0.0)) + sky_irradiance(vec3(1.0, 0.0, 0.0)));
  color += 0.5 * sun_radiance() * sun_shadow(position, frame.sun_direction, 0.0, 1);
  FOR_LAMPS(position, lamp, color += 0.5 * lamp_light(lamp, position).color * local_shadow(lamp, position, vec3(0.0), 0.0, 1))
  return color;
}
