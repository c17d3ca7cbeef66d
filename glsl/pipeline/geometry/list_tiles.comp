#include "lib/mesh.glsl"
#include "lib/screen.glsl"
#include "tiles.glsl"

shared uint programs_seen[max_material_programs / 32u];

void main() {
  uint word = gl_LocalInvocationIndex;
  if (word < programs_seen.length()) programs_seen[word] = 0u;
  barrier();
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  uint instance = off_screen(pixel) ? 0u : texelFetch(visibility, pixel, 0).x;
  if (instance != 0u) {
    uint program = record(int(read_instance(instance - 1u).material)).w;
    atomicOr(programs_seen[program / 32u], 1u << (program % 32u));
  }
  barrier();
  if (word >= programs_seen.length()) return;
  for (uint bits = programs_seen[word]; bits != 0u; bits &= bits - 1u) {
    uint program = word * 32u + uint(findLSB(bits));
    uint slot = atomicAdd(tile_counts[program].w, 1u);
    atomicMax(tile_counts[program].x, min(slot + 1u, 65535u));
    tiles[first_tile(program) + slot] = gl_WorkGroupID.x | gl_WorkGroupID.y << 16;
  }
}
