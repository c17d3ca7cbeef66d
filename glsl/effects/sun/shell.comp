// Lays panels in rings about the shell's axis. Toward the rim it is still being built.
#include "lib/emit.glsl"
#include "lib/noise.glsl"
#include "star.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform Model panel;                            // One metre square, facing out along +Z
uniform float shell_cover = 0.5;                // [0, 1] Share of the way from its pole to the other that the shell reaches
uniform float shell_radius = 1.35;              // [1, 4] In radii of the star
uniform vec3 shell_axis = vec3(1.0, 0.3, 0.0);  // [-1, 1] Toward its pole
uniform int shell_rings = 24;                   // [4, 96] Rings of panels from pole to pole
uniform float shell_spin = 0.4;                 // [-30, 30] Degrees a second about its axis
uniform float shell_fray = 0.14;                // [0, 0.5] Width of the unfinished rim, where panels are missing or adrift

Placement place_panel(float latitude, float longitude, vec2 extent, float adrift, uint seed) {
  vec4 turn = combine(rotation_about(vec3(0.0, 0.0, 1.0), longitude), rotation_about(vec3(1.0, 0.0, 0.0), latitude));
  turn = combine(rotation_facing(shell_axis), turn);
  vec3 at = position + rotate(turn, vec3(0.0, 0.0, radius * shell_radius * (1.0 + 0.16 * adrift)));
  turn = combine(turn, rotation_about(random_direction(seed), 0.5 * adrift));
  vec3 scale = radius * shell_radius * vec3(extent, extent.y) * (1.0 - 0.3 * adrift);
  return Placement(at, turn, scale, vec3(0.6 + 0.6 * random(seed)), 1.0, seed);
}

void main() {
  ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
  float share = (float(cell.y) + 0.5) / float(shell_rings);
  // Halving the columns toward the poles keeps panels near square and their seams in line.
  int columns = max((2 * shell_rings) >> int(round(-log2(max(sin(PI * share), 1e-3)))), 4);
  if (cell.y >= shell_rings || cell.x >= columns) return;
  float around = (float(cell.x) + 0.5) / float(columns);
  uint seed = hash(cell);
  float beyond = (share - shell_cover) / max(shell_fray, 1e-4) + 1.4 * (value_noise(vec2(around * 9.0, 0.0), ivec2(9)) - 0.5);
  if (random(seed) < 0.5 + 0.6 * beyond) return;
  float adrift = ramp(-0.3, 0.8, beyond) * square(random(seed));
  vec2 extent = vec2(TAU * sin(PI * share) / float(columns), PI / float(shell_rings));
  float longitude = TAU * (around + phase(shell_spin / 360.0));
  emit_instance(panel, place_panel(PI * share, longitude, extent, adrift, seed),
                place_panel(PI * share, longitude - radians(shell_spin) * frame.elapsed, extent, adrift, seed), ANY_LOD);
}
