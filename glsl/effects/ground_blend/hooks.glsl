#include "brush/lookup.glsl"
#include "lib/surface.glsl"

uniform sampler2D base;              // [color, paving.glsl] The bottom layer, if the material has no color_map; height in alpha
uniform sampler2D dirt;              // [color, dirt.glsl] Laid on by red paint; height in alpha
uniform sampler2D grass;             // [color, turf.glsl] Laid over both by green paint; height in alpha
uniform vec3 dirt_tint = vec3(1.0);  // [color] Multiplies the dirt
uniform vec3 grass_tint = vec3(1.0); // [color] Multiplies the grass
uniform float layer_scale = 0.4;     // [0.01, 10, log] Repeats of dirt and grass to a metre
uniform float softness = 0.1;        // [0, 1] Range of heights over which one layer gives way to the next
uniform float raggedness = 0.5;      // [0, 2] How far a layer's own heights roughen its edge
uniform float relief = 0.03;         // [0, 0.3] Metres of bump between heights 0 and 1

// Paint raises a layer like a tide, from below the deepest crack at 0 to above the highest brick at 1.
float coverage(float paint, float own_height, float height_below) {
  return ramp(0.0, softness, paint * (1.0 + softness + raggedness * own_height) - height_below);
}

void lay(inout Surface s, inout float height, sampler2D layer, vec3 tint, float paint, Mapping m, vec3 flat_normal) {
  if (paint <= 0.0) return;
  vec4 texel = sample_map(layer, m);
  float cover = coverage(paint, texel.a, height);
  s.albedo = mix(s.albedo, texel.rgb * tint * s.tint * mix(vec3(1.0), s.color, material_vertex_tint), cover);
  s.normal = safe_normalize(mix(s.normal, bumped_normal(layer, m, flat_normal, relief), cover));
  s.roughness = mix(s.roughness, 1.0, cover);
  height = mix(height, 0.3 + 0.7 * texel.a, cover);
}

// Returns the bottom layer's height.
float lay_base(inout Surface s) {
  Mapping m = uv_mapping(s, material_map_scale);
  if (material_color_map_set) return sample_map(material_color_map, m).a;
  vec4 texel = sample_map(base, m);
  s.albedo *= texel.rgb;
  s.normal = bumped_normal(base, m, s.normal, relief);
  return texel.a;
}

void surface(inout Surface s) {
  // Parallax or bump has moved and tilted the surface by the bottom layer's relief, which upper layers bury.
  bool carved = parallax_enabled && material_stacks(parallax_in_record);
  vec3 facet = safe_normalize(cross(s.position_dx, s.position_dy));
  vec3 flat_normal = carved || material_bump > 0.0 ? faceforward(facet, -s.to_eye, facet) : s.normal;
  Mapping m = projected_mapping(s, vec3(layer_scale, 0.0, 0.0), vec3(0.0, 0.0, -layer_scale));
  if (carved) m.uv = to_world(s.instance, s.local_position) * mat2x3(m.u_gradient, m.v_gradient);

  vec4 paint = brush_over_paint(s.paint, s.position.xz);
  float height = lay_base(s);
  if (carved) s.occlusion = mix(s.occlusion, 1.0, coverage(max(paint.r, paint.g), 0.5, height));
  lay(s, height, dirt, dirt_tint, paint.r, m, flat_normal);
  lay(s, height, grass, grass_tint, paint.g, m, flat_normal);
}
