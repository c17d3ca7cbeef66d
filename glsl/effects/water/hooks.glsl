#include "lib/lights.glsl"
#include "lib/surface.glsl"
#include "water.glsl"

void submerged(vec3 position, inout bool beyond) { beyond = beyond || holds(position) != holds(frame.camera.position); }

// Light from above is tinted on its way down too.
void change_light(Surface s, inout Light light) {
  if (holds(s.position) && light.is_sun) light.color *= transmittance(0.3 * (level - s.position.y));
}

// The bed and a hand's breadth of bank are wet: darker, and the bank glossy.
void change_surface(inout Surface s) {
  if (!covers(s.position.xz)) return;
  float height = s.position.y - level;
  s.albedo *= mix(0.72, 1.0, max(ramp(0.02, 0.07, height), 0.8 * ramp(0.0, -0.1, height)));
  s.roughness = height < 0.0 ? max(s.roughness, 0.7) : mix(min(s.roughness, 0.35), s.roughness, ramp(0.02, 0.07, height));
}
