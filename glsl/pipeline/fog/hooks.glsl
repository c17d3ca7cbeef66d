#include "lib/fog.glsl"
#include "sky/sky.glsl"

uniform float density = 0.004;  // [0, 1, log] Share of light lost in each metre, at the base height
uniform float base = 0.0;       // [-500, 500] The height at which it has that density
uniform float thinning = 0.02;  // [0, 2, log] How fast it thins, for each metre of height
uniform float start = 8.0;      // [0, 500, log] Metres of clear air in front of the camera
uniform vec3 tint = vec3(1.0);  // [color] Multiplies the sky's colour

void fog(inout Fog air) {
  if (air.is_sky) return;
  vec3 path = air.position - frame.camera.position;
  float metres = length(path);
  // The integral of an exponential density along the path.
  float rise = clamp(thinning * path.y, -30.0, 30.0);
  float mean = exp(min(-thinning * (frame.camera.position.y - base), 30.0)) * (abs(rise) > 1e-3 ? (1.0 - exp(-rise)) / rise : 1.0);
  float clear = exp(-density * mean * max(metres - start, 0.0));
  // Far enough to vanish, a thing takes the sky's own colour, so that the horizon has no seam.
  add_fog(air, vec3(clear), sky_haze(safe_normalize(path)) * mix(vec3(1.0), tint, sqrt(clear)) * (1.0 - clear));
}
