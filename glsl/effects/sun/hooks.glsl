#include "lib/lights.glsl"
#include "lib/surface.glsl"

uniform float shine = 2.0;  // [0, 50] Strength of its light on the shell, and on anything else as near

// Close by, the scene's parallel sunlight gives way to light from the star's own limb.
void change_light(Surface s, inout Light light) {
  vec3 inward = (position - s.position) / radius;
  if (!light.is_sun || !solid || length(inward) > 1.3 * shell_radius) return;
  float size = 1.0 / max(length(inward), 1.0);
  vec3 toward = safe_normalize(safe_normalize(inward) + 0.75 * size * s.normal);
  light = Light(toward, color * (shine * brightness * size * size), 1.0, 0.3, true);
}
