// Turns what was rasterised into depths and triangles, and lists the tiles that each material program shows in.
#include "lib/tiles.glsl"

layout(binding = UNIT_ID_BLOCKS) uniform usamplerBuffer grotto_id_blocks;  // see cull_gather.comp

const uint WORDS = max_material_programs / 32u, THREADS = gl_WorkGroupSize.x * gl_WorkGroupSize.y;
shared uint programs_seen[WORDS];

// `noted` saves a thread from noting the same instance for each pixel of its column.
void unpack(ivec2 pixel, inout uint noted) {
  float nearness = textureLod(scene_zbuffer, pixel_uv(pixel), 0.0).r;
  uint id = textureLod(ids, pixel_uv(pixel), 0.0).r;
  int block = nearness > 0.0 ? int(id / id_block_size) : 0;
  uvec4 two_blocks = texelFetch(grotto_id_blocks, block / 2);
  uvec2 seen = nearness > 0.0 ? (block % 2 == 0 ? two_blocks.xy : two_blocks.zw) + uvec2(0u, id % id_block_size) : uvec2(0u);
  imageStore(scene_depth_image, pixel, vec4(min(frame.camera.near / max(nearness, 1e-20), SKY_DEPTH)));
  imageStore(visibility_image, pixel, seen.xyxy);
  if (seen.x != noted && seen.x != 0u) atomicOr(programs_seen[program_seen(seen) / 32u], 1u << (program_seen(seen) % 32u));
  noted = seen.x;
}

void list_tile(uint program) {
  uint slot = atomicAdd(tile_counts[program].w, 1u);
  atomicMax(tile_counts[program].x, min(slot + 1u, 65535u));
  tiles[first_tile(program) + slot] = gl_WorkGroupID.x | gl_WorkGroupID.y << 16;
}

void main() {
  for (uint word = gl_LocalInvocationIndex; word < WORDS; word += THREADS) programs_seen[word] = 0u;
  barrier();
  uint noted = 0u;
  FOR_PIXELS(column_in_tile(gl_WorkGroupID.xy), pixel, unpack(pixel, noted))
  barrier();
  for (uint word = gl_LocalInvocationIndex; word < WORDS; word += THREADS) {
    for (uint bits = programs_seen[word]; bits != 0u; bits &= bits - 1u) list_tile(word * 32u + uint(findLSB(bits)));
  }
}
