#include "culling.glsl"

// Past this many commands, sorting would cost more than it saves.
const uint MOST_SORTED = 8192u;

// Drawing near to far lets the depth test reject what is hidden before it is written.
uint nearer_commands(uint index, Command command) {
  uint own = nearness[index], count = 0u;
  for (uint other = command.group_first; other < frame.command_count && commands[other].group == command.group; ++other) {
    count += uint(nearness[other] > own || (nearness[other] == own && other < index));
  }
  return count;
}

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= frame.command_count) return;
  Command command = commands[index];
  if (command.instances == 0u) return;
  uint first = atomicAdd(totals.visible, command.instances);
  commands[index].first_visible = first;
  commands[index].instances = 0u;
  atomicAdd(totals.triangles, command.instances * (command.index_count / 3u));
  uint slot = atomicAdd(draw_counts[command.group], 1u);
  if (frame.command_count <= MOST_SORTED && view.perspective != 0u) slot = nearer_commands(index, command);
  draws[command.group_first + slot] = Draw(command.index_count, command.instances, command.first_index, 0u, first);
}
