#include "lib/mesh_fragment.glsl"

layout(location = 0) out vec4 shape;
layout(location = 1) out vec4 paint;

void main() {
  Surface s = fragment_surface();
  shape = vec4(s.position.y, s.normal.xz, material_has_tag(tag_barren) ? 0.0 : 1.0);
  paint = s.paint;
}
