// Packing of the G-buffer. Emission is not in it: it waits in scene_color for the light to be added.
#include "screen.glsl"
#include "surface.glsl"

// The material's record in the low 22 bits, then five each of metallic and translucency.
uint pack_material(int record_start, Surface s) {
  return uint(record_start) | uint(saturate(s.metallic) * 31.0 + 0.5) << 22 | uint(saturate(s.translucency) * 31.0 + 0.5) << 27;
}

vec3 normal_at(ivec2 pixel) { return texelFetch(gbuffer_normal, pixel, 0).xyz; }
uint material_bits_at(ivec2 pixel) { return texelFetch(gbuffer_material, pixel, 0).r; }
// Selects the pixel's material, for material_has_tag() and material effects' parameters.
void use_material_at(ivec2 pixel) { use_material(int(material_bits_at(pixel) & 0x3FFFFFu)); }

// The opaque surface at a pixel, after the change_surface hooks. It also selects its material.
Surface read_surface(ivec2 pixel, float depth) {
  vec4 albedo = texelFetch(gbuffer_albedo, pixel, 0);
  vec4 normal = texelFetch(gbuffer_normal, pixel, 0);
  uint bits = material_bits_at(pixel);
  use_material_at(pixel);
  Surface s = surface_at(world_position(pixel_uv(pixel), depth), normal.xyz, pixel);
  s.albedo = albedo.rgb * albedo.rgb;
  s.occlusion = albedo.a;
  s.roughness = normal.w;
  s.metallic = float((bits >> 22) & 31u) / 31.0;
  s.translucency = float(bits >> 27) / 31.0;
  HOOKS(change_surface, s);
  return s;
}
