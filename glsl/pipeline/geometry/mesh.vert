// The vertex shader of every "scene" pass, shadows included.
#define VARYING out
#include "lib/mesh.glsl"
#include "lib/mesh_varyings.glsl"

layout(location = 0) in uvec2 visible;

void main() {
  PackedInstance instance = read_instance(visible.x);
  use_material(int(instance.material));
  Vertex v = place_vertex(read_vertex(gl_VertexID), placement_of(instance));
  gl_Position = view.to_clip * vec4(v.position, 1.0);
  mesh_ids = visible;
  mesh_position = v.position;
  mesh_normal = v.normal;
  mesh_local_position = v.local_position;
  mesh_uv = v.uv;
  mesh_color = v.color;
  mesh_paint = v.paint;
  mesh_custom = v.custom;
}
