// One group walks the quadtree for each type, a level at a time, and lists the chunks that it can see.
#include "chunk_list.glsl"
#include "plant.glsl"

layout(local_size_x = 256) in;

layout(std430) coherent buffer nodes { uint queue[]; };
shared uint found[9];  // visible nodes on each level

bool is_visible(types_item type, ivec2 node, int level) {
  vec2 heights = level == depth ? texelFetch(bounds, node, 0).xy : vec2(min(frame.scene_min.y, 0.0), max(frame.scene_max.y, 0.0));
  return variant_brute_force == 1 || in_view(type, root_box(node, level, heights));
}

uint queue_start(int level) { return (2u * gl_WorkGroupID.x + uint(level & 1)) << (2 * depth); }

void list_chunk(ivec2 chunk) {
  uint slot = atomicAdd(chunk_count, 1u);
  visible_chunks[slot] = pack_node(chunk) | gl_WorkGroupID.x << 16;
  atomicMax(chunk_groups[0], min(slot + 1u, 65535u));
}

void main() {
  types_item type = types(int(gl_WorkGroupID.x));
  if (gl_LocalInvocationIndex == 0u) {
    for (int level = 0; level <= depth; ++level) found[level] = level == 0 && point_count(type.points) == 0 ? 1u : 0u;
    queue[queue_start(0)] = 0u;
    chunk_groups[1] = chunk_groups[2] = 1u;
  }
  for (int level = 1; level <= depth; ++level) {
    memoryBarrierBuffer();
    barrier();
    for (uint i = gl_LocalInvocationIndex; i < 4u * found[level - 1]; i += gl_WorkGroupSize.x) {
      ivec2 node = 2 * unpack_node(queue[queue_start(level - 1) + i / 4u]) + ivec2(i & 1u, i >> 1 & 1u);
      if (!is_visible(type, node, level)) continue;
      if (level == depth) list_chunk(node);
      else queue[queue_start(level) + atomicAdd(found[level], 1u)] = pack_node(node);
    }
  }
}
