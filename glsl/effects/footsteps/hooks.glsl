#include "lib/noise.glsl"
#include "lib/surface.glsl"
#include "prints.glsl"

uniform float depth = 0.04;                // [0, 0.2] Metres that a fresh print seems to sink
uniform vec3 tint = vec3(0.5, 0.5, 0.55);  // [color] Multiplies the colour of the ground in a print
uniform float crumble = 0.5;               // [0, 1] How ragged its edge is

// -1 under the boot, with a low bank round it. `at` is in print lengths: x toward the outer edge, y toward the toes.
float relief(vec2 at, float wall) {
  float sole = length((at - vec2(-0.015, 0.17)) / vec2(1.0, 1.65)) - 0.2;
  float heel = length((at - vec2(0.01, -0.31)) / vec2(1.0, 1.2)) - 0.16;
  float outside = min(sole, heel) + 0.07 * crumble * (value_noise(at * 13.0 + 40.0) - 0.5);
  float tread = 0.035 * sin(48.0 * (at.y + 0.5 * abs(at.x)));
  return (tread - 1.0) * ramp(wall, -wall, outside) + 0.25 * ramp(0.09, 0.0, abs(outside - 0.06));
}

void press(Footprint print, inout Surface s) {
  vec3 away = (s.position - print.position) / size;
  if (dot(away.xz, away.xz) > 0.56) return;
  float fresh = freshness(print);
  float strength = fresh * ramp(1.2, 0.8, abs(away.y)) * ramp(0.4, 0.6, s.normal.y);
  mat2 to_ground = mat2(print.side * vec2(print.forward.y, -print.forward.x), print.forward);
  vec2 at = away.xz * to_ground;
  // Walls slump as a print ages.
  float wall = mix(0.08, 0.035, fresh);
  const float gap = 0.015;
  float here = relief(at, wall);
  vec2 slope = (vec2(relief(at + vec2(gap, 0.0), wall), relief(at + vec2(0.0, gap), wall)) - here) / gap;
  s.normal = safe_normalize(s.normal - vec3(to_ground * slope, 0.0).xzy * (strength * depth / size));
  float sunk = strength * saturate(-here);
  s.albedo *= mix(vec3(1.0), tint, sunk);
  s.occlusion *= 1.0 - 0.25 * sunk;
}

void change_surface(inout Surface s) {
  if (material_has_tag(tag_walker)) return;
  int cell = cell_start(cell_of(s.position.xz));
  for (int rank = 1; rank >= 0; --rank) {
    uint number = print_cells[cell + rank];
    if (number != 0u) press(footprints[ring_place(number)], s);
  }
}
