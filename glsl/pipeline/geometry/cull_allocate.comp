#include "culling.glsl"

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= frame.command_count) return;
  Command command = commands[index];
  if (command.instances == 0u) return;
  uint first = atomicAdd(totals.visible, command.instances);
  commands[index].first_visible = first;
  commands[index].instances = 0u;
  atomicAdd(totals.triangles, command.instances * (command.index_count / 3u));
  draws[command.group_first + atomicAdd(draw_counts[command.group], 1u)] = Draw(command.index_count, command.instances, command.first_index, 0u, first);
}
