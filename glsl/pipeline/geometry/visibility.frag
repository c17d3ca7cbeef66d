#include "lib/mesh_fragment.glsl"

layout(location = 0) out uvec2 ids;

void main() {
  fragment_surface();
  ids = uvec2(mesh_ids.x + 1u, mesh_ids.y + uint(gl_PrimitiveID));
}
