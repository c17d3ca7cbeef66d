// Finds the nearest cloaked surface, so that a far arm is not drawn over the chest.
#include "lib/mesh_fragment.glsl"

layout(location = 0) out float nearness;

void main() {
  fragment_surface();
  bool cloaked = false;
  HOOKS(wears_cloak, cloaked);
  if (!cloaked) discard;
  nearness = gl_FragCoord.z;
}
