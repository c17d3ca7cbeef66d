// For the fragment shader of a "scene" pass.
#define VARYING in
#include "mesh.glsl"
#include "mesh_varyings.glsl"

// Selects this fragment's material, and discards the fragment if a clip hook says so.
Surface fragment_surface() {
  PackedInstance instance = read_instance(mesh_ids.x);
  use_material(int(instance.material));
  Vertex v = Vertex(mesh_position, mesh_normal, mesh_local_position, mesh_normal, mesh_uv, mesh_color, mesh_paint, mesh_custom, placement_of(instance));
  Surface s = surface_of(v, ivec2(gl_FragCoord.xy), !gl_FrontFacing);
  s.uv_dx = dFdx(mesh_uv);
  s.uv_dy = dFdy(mesh_uv);
  s.position_dx = dFdx(mesh_position);
  s.position_dy = dFdy(mesh_position);
  bool keep = true;
  HOOKS(clip, s, keep);
  if (!keep) discard;
  return s;
}
