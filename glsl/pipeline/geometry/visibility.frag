#include "lib/mesh_fragment.glsl"

layout(location = 0) out uint id;

void main() {
  fragment_surface();
  id = mesh_ids.y + uint(gl_PrimitiveID);
}
