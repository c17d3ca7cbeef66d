// Seen from above, marks in green where terrain is solid at the water's level. The face nearest to that level
// decides, which also works under a cave's roof.
#include "lib/mesh_fragment.glsl"

layout(location = 0) out vec4 mask;

void main() {
  float above = fragment_surface().position.y - level;
  gl_FragDepth = 1.0 / (1.0 + abs(above));
  mask = vec4(0.0, float((above > 0.0) == gl_FrontFacing), 0.0, 0.0);
}
