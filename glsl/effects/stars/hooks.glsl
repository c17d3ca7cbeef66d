#include "lib/rotation.glsl"

uniform float galaxy = 0.03;                     // [0, 2, log] Brightness of the band across the sky
uniform vec3 galaxy_pole = vec3(0.6, 0.7, 0.4);  // [-1, 1] The band circles this direction
uniform vec3 galaxy_color = vec3(0.5, 0.6, 1.0); // [color] Its glow
uniform vec3 nebula_color = vec3(0.9, 0.3, 0.7); // [color] Patches of gas along it
uniform float horizon_fade = 0.15;               // [0, 1] How far up the air dims the stars; 0 is space, with stars below too

// Turns +Z to the galaxy's pole.
vec4 galaxy_rotation() { return rotation_facing(galaxy_pole); }

float air_clearness(vec3 direction) { return horizon_fade > 0.0 ? ramp(0.0, horizon_fade, direction.y) : 1.0; }

void behind_clouds(vec3 direction, inout vec3 color) {
  vec3 local = unrotate(galaxy_rotation(), direction);
  vec3 gas = textureLod(clouds, vec2(atan(local.y, local.x + 1e-9) / TAU, 0.5 + 0.5 * local.z), 0.0).rgb;
  color += galaxy * air_clearness(direction) * (galaxy_color * gas.r + nebula_color * gas.g + vec3(1.0, 0.85, 0.7) * gas.b);
}
