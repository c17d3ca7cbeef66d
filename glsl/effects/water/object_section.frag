// Seen from above and added up, leaves red where an object is solid at the water's level: only there do more
// faces overhead look up than down.
#include "lib/mesh_fragment.glsl"

layout(location = 0) out vec4 mask;

void main() {
  float above = fragment_surface().position.y - level;
  mask = vec4(above <= 0.0 ? 0.0 : gl_FrontFacing ? 1.0 : -1.0, 0.0, 0.0, 0.0);
}
