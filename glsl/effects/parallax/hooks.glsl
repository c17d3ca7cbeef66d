// Parallax occlusion mapping (Tatarchuk 2006).
#include "lib/hash.glsl"
#include "lib/surface.glsl"

uniform sampler2D map;        // [color, bricks.glsl] Colour, with height in alpha, for a material with no color_map
uniform float depth = 0.06;   // [0, 0.5] Metres from the face, at alpha 1, down to alpha 0
uniform int steps = 24;       // [2, 64] Samples along a ray at a slant; head-on takes a third
uniform float relief = 0.7;   // [0, 2] How far the heights tilt the normal
uniform float cavity = 0.6;   // [0, 1] How much darker the hollows are

float sunk_at(sampler2D heights, Mapping m, vec2 offset) { return 1.0 - textureGrad(heights, m.uv + offset, m.dx, m.dy).a; }

// How far down, from 0 to 1, a ray meets the heights. It crosses `travel` in uv on the way to the bottom.
float trace(sampler2D heights, Mapping m, vec2 travel, int count) {
  float gap = sunk_at(heights, m, vec2(0.0));
  if (gap <= 0.0) return 0.0;
  for (int i = 1; i <= count; ++i) {
    float down = float(i) / float(count);
    float next_gap = sunk_at(heights, m, travel * down) - down;
    if (next_gap <= 0.0) return down + next_gap / (gap - next_gap) / float(count);
    gap = next_gap;
  }
  return 1.0;
}

void carve(inout Surface s, sampler2D heights) {
  Mapping m = material_triplanar ? planar_mapping(s, material_map_scale, dither(s.pixel)) : uv_mapping(s, material_map_scale);
  float facing = saturate(dot(s.normal, s.to_eye));
  // At a graze the true slide is endless, and would smear the map.
  vec3 slide = (s.normal * facing - s.to_eye) * depth / max(facing, 0.25);
  vec2 travel = slide * mat2x3(m.u_gradient, m.v_gradient);
  int count = int(ceil(float(steps) * mix(1.0, 0.33, facing) * by_quality(0.35, 0.7, 1.0)));
  float down = trace(heights, m, travel, count);

  m.uv += travel * down;
  s.uv += travel * down / material_map_scale;
  s.position += (slide - s.normal * depth) * down;
  // The material has already coloured the surface from the unshifted place.
  s.albedo = material_color * s.tint * mix(vec3(1.0), s.color, material_vertex_tint) * sample_map(heights, m).rgb;
  s.albedo *= 1.0 - 0.5 * cavity * down * down;
  s.occlusion *= 1.0 - cavity * down;
  s.opacity = material_opacity;
  s.normal = bumped_normal(heights, m, s.normal, depth * relief);
}

void surface(inout Surface s) {
  if (material_color_map_set) carve(s, material_color_map);
  else carve(s, map);
}
