#include "lib/mesh_fragment.glsl"
#include "pulse.glsl"

layout(location = 0) out vec2 mark;

void main() {
  vec3 position = fragment_surface().position;
  float since = passed(position) / speed;
  mark = vec2(1.0, step(0.0, since) * ramp(linger, 0.6 * linger, since) * carried_to(position));
}
