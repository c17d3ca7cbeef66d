#include "lens.glsl"
#include "lib/fog.glsl"
#include "lib/shading.glsl"

uniform float clarity = 4.0;  // [0.2, 20, log] How many times further one sees from inside the water than into it
uniform float glow = 1.5;     // [0, 20, log] Brightness of the murk

vec3 murk(vec3 direction, float depth) {
  vec3 light = sky_irradiance(water_UP) + 0.4 * sun_radiance() * saturate(frame.sun_direction.y) * sun_shadow(frame.camera.position, water_UP, 0.0, 1);
  return water_deep_color * light * glow * (1.0 + 0.6 * direction.y) * water_transmittance(0.3 * depth / clarity);
}

void fog(inout Fog air) {
  if (!is_under(air.uv)) return;
  vec3 start = ray_start(air.uv), path = air.position - start;
  float submerged_share = path.y > 0.0 ? min((water_level - start.y) / path.y, 1.0) : 1.0;
  vec3 clear = water_transmittance(length(path) * submerged_share / clarity);
  add_fog(air, clear, murk(safe_normalize(path), water_level - start.y) * (1.0 - clear));
}
