#include "culling.glsl"
#include "lib/mesh.glsl"
#include "lib/visibility.glsl"

// The rasteriser writes 32 bits a pixel. Culling hands out those numbers in blocks, and notes here each block's
// instance and first triangle.
layout(std430, binding = STORAGE_ID_BLOCKS) buffer GrottoIdBlocks { uvec2 id_blocks[]; };

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= INSTANCE_COUNT) return;
  uvec2 choice = choices[index];
  if (choice.x == CULLED) return;
  nearness[choice.x] = 0u;
  Command command = commands[choice.x];
  uint blocks = (command.index_count / 3u + id_block_size - 1u) / id_block_size;
  uint program = record(int(read_instance(index).material)).w;
  uint first = atomicAdd(totals.id_blocks, blocks);
  for (uint i = 0u; i < blocks && first + i < id_blocks.length(); ++i) {
    id_blocks[first + i] = pack_seen(program, index, command.first_index / 3u + i * id_block_size);
  }
  visible[command.first_visible + choice.y] = uvec2(index, first * id_block_size);
}
