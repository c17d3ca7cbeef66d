#include "lib/hash.glsl"
#include "lib/surface.glsl"

uniform vec3 color = vec3(0.8);      // [color] Base colour
uniform float roughness = 0.7;       // [0, 1] 0 is a mirror, 1 is chalk
uniform float metallic = 0.0;        // [0, 1] 1 tints reflections and drops diffuse light
uniform vec3 emission = vec3(0.0);   // [color] Light that it gives off
uniform float glow = 1.0;            // [0, 1000, log] Multiplies the emission
uniform float opacity = 1.0;         // [0, 1] Coverage of an alpha or additive material
uniform float translucency = 0.0;    // [0, 1] Share of light that shines through from behind, as through a leaf
uniform float vertex_tint = 1.0;     // [0, 1] How far the mesh's vertex colours tint it
uniform sampler2D color_map;         // [color] Multiplies the colour; its alpha is the height for bump
uniform sampler2D normal_map;        // Tangent-space normals, green up
uniform float map_scale = 1.0;       // [0.001, 100, log] Repeats of the maps to a UV unit, or to a metre
uniform bool triplanar = false;      // Project the colour map along the world's axes instead of using UVs
uniform float bump = 0.0;            // [0, 0.5] Metres of relief between alpha 0 and 1 of the colour map
uniform bool keep_normals = false;   // Light back faces like front ones, for foliage with bent normals
uniform float coarseness = 1.0;      // [0, 50, log] Multiplies the error allowed of its simpler meshes; leaves bear 4 to 8

void surface(inout Surface s) {
  s.albedo = color * s.tint * mix(vec3(1.0), s.color, vertex_tint);
  s.roughness = roughness;
  s.metallic = metallic;
  s.emission = emission * glow * s.tint * mix(vec3(1.0), s.color, vertex_tint);
  s.opacity = opacity;
  s.translucency = translucency;
  if (color_map_set) {
    Mapping mapping = triplanar ? planar_mapping(s, map_scale, dither(s.pixel)) : uv_mapping(s, map_scale);
    vec4 texel = sample_map(color_map, mapping);
    s.albedo *= texel.rgb;
    if (bump > 0.0) s.normal = bumped_normal(color_map, mapping, s.normal, bump);
    else s.opacity *= texel.a;
  }
  if (normal_map_set) {
    Mapping mapping = uv_mapping(s, map_scale);
    s.normal = mapped_normal(sample_map(normal_map, mapping).xyz, mapping, s.normal);
  }
}
