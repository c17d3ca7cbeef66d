#include "items.glsl"

layout(local_size_x = 64) in;

void main() {
  uint index = gl_WorkGroupID.x;
  Projector box = projector_of(items(int(index)));
  MARK_CLUSTERS(decal_bits, uint(items_count), index, box.center, 0.5 * length(box.size))
}
