// Notes which actors reach into each cell, so that a vertex visits only those.
#include "hooks.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  const float span = CELL_METRES * float(CELLS);
  vec2 middle = (vec2(gl_GlobalInvocationID.xy) + 0.5) * CELL_METRES;
  uvec2 bits = uvec2(0u);
  for (uint i = 0u; i < frame.actor_count; ++i) {
    vec2 away = abs(mod(actors[i].position.xz - middle + 0.5 * span, span) - 0.5 * span);
    if (max(away.x, away.y) < REACH * actors[i].radius + 0.5 * CELL_METRES) bits[i / 32u] |= 1u << (i % 32u);
  }
  imageStore(nearby_image, ivec2(gl_GlobalInvocationID.xy), bits.xyxy);
}
