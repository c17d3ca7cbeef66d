#include "culling.glsl"

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= INSTANCE_COUNT) return;
  uvec2 choice = choices[index];
  if (choice.x != CULLED) visible[commands[choice.x].first_visible + choice.y] = uvec2(index, commands[choice.x].first_index / 3u);
}
