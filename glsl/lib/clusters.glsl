// Clusters divide the view into screen tiles and depth slices. Each has a bit for every light, after summary
// words with a bit for every word that is not empty, so no list overflows and lights always add in one order.
// A buffer for N lights takes 4 * 32 * 18 * 32 * (ceil(N / 32) + ceil(N / 1024)) bytes.
#include "screen.glsl"

const ivec3 CLUSTER_GRID = ivec3(32, 18, 32);
const float CLUSTER_FIRST_DEPTH = 0.5;
const float CLUSTER_SLICES_PER_DOUBLING = 3.5;

int cluster_slice(float depth) {
  return min(int(log2(max(depth / CLUSTER_FIRST_DEPTH, 1.0)) * CLUSTER_SLICES_PER_DOUBLING), CLUSTER_GRID.z - 1);
}
float cluster_slice_start(int slice) {
  return slice == 0 ? 0.0 : slice == CLUSTER_GRID.z ? SKY_DEPTH : CLUSTER_FIRST_DEPTH * exp2(float(slice) / CLUSTER_SLICES_PER_DOUBLING);
}
ivec2 cluster_tile(vec2 uv) { return clamp(ivec2(saturate(uv) * vec2(CLUSTER_GRID.xy)), ivec2(0), CLUSTER_GRID.xy - 1); }
ivec3 cluster_of(vec3 position) {
  vec3 projected = project_with(frame.steady_to_clip, position);
  return ivec3(cluster_tile(projected.xy), cluster_slice(projected.z));
}

uint cluster_summary_words(uint count) { return (count + 1023u) / 1024u; }
uint cluster_start(ivec3 cluster, uint count) {
  return uint((cluster.z * CLUSTER_GRID.y + cluster.y) * CLUSTER_GRID.x + cluster.x) * ((count + 31u) / 32u + cluster_summary_words(count));
}

// A sphere in the camera's axes, and the block of clusters around it.
struct ClusterBlock {
  vec3 center;
  float radius;
  ivec3 first;
  ivec3 size;
};

ClusterBlock cluster_block(vec3 position, float radius) {
  vec3 center = (position - frame.camera.position) * mat3(frame.camera.right, frame.camera.up, frame.camera.forward);
  float near = max(center.z - radius, 1e-3), far = max(center.z + radius, 1e-3);
  vec2 low = min((center.xy - radius) / near, (center.xy - radius) / far) / frame.lens * 0.5 + 0.5;
  vec2 high = max((center.xy + radius) / near, (center.xy + radius) / far) / frame.lens * 0.5 + 0.5;
  ivec3 first = ivec3(cluster_tile(low), cluster_slice(near));
  bool seen = center.z + radius > 0.0 && all(lessThan(low, vec2(1.0))) && all(greaterThan(high, vec2(0.0)));
  return ClusterBlock(center, radius, first, seen ? ivec3(cluster_tile(high), cluster_slice(far)) - first + 1 : ivec3(0));
}

bool cluster_touches(ivec3 cluster, ClusterBlock block) {
  vec2 low = (vec2(cluster.xy) / vec2(CLUSTER_GRID.xy) * 2.0 - 1.0) * frame.lens;
  vec2 high = low + 2.0 / vec2(CLUSTER_GRID.xy) * frame.lens;
  float near = cluster_slice_start(cluster.z), far = cluster_slice_start(cluster.z + 1);
  vec3 nearest = clamp(block.center, vec3(min(low * near, low * far), near), vec3(max(high * near, high * far), far));
  return distance(nearest, block.center) <= block.radius;
}

// Marks sphere `index` of `count` in the uint array `words`. A whole work group shares the job.
#define MARK_CLUSTERS(words, count, index, position, radius) { \
  ClusterBlock block = cluster_block(position, radius); \
  for (int i = int(gl_LocalInvocationIndex); i < block.size.x * block.size.y * block.size.z; i += int(gl_WorkGroupSize.x)) { \
    ivec3 cluster = block.first + ivec3(i % block.size.x, i / block.size.x % block.size.y, i / (block.size.x * block.size.y)); \
    if (!cluster_touches(cluster, block)) continue; \
    uint start = cluster_start(cluster, count); \
    atomicOr(words[start + index / 1024u], 1u << (index / 32u % 32u)); \
    atomicOr(words[start + cluster_summary_words(count) + index / 32u], 1u << (index % 32u)); \
  } }

// Unsets only the words that a cluster's summary names, since the whole buffer can run to megabytes. Each thread
// of a dispatch the size of CLUSTER_GRID does one cluster.
#define CLEAR_CLUSTER(words, count) { \
  uint start = cluster_start(ivec3(gl_GlobalInvocationID), count), summaries = cluster_summary_words(count); \
  for (uint summary = 0u; summary < summaries; ++summary) { \
    for (uint used = words[start + summary]; used != 0u; used &= used - 1u) words[start + summaries + summary * 32u + uint(lowest_bit(used))] = 0u; \
    words[start + summary] = 0u; \
  } }

// A way through the spheres that are marked in one cluster, a word of them at a time.
struct ClusterWalk {
  uint start, summaries;
  uint summary, words_left;  // the summary word that it is in, and the bits of that still to follow
  uint first, spheres;       // the sphere of the word's lowest bit, and the word
};

ClusterWalk start_walk(uint count, vec3 position) {
  return ClusterWalk(cluster_start(cluster_of(position), count), cluster_summary_words(count), ~0u, 0u, 0u, 0u);
}

bool next_word(usamplerBuffer words, inout ClusterWalk walk) {
  if (walk.words_left == 0u && walk.summary + 1u < walk.summaries) {
    do walk.words_left = texelFetch(words, int(walk.start + ++walk.summary)).x;
    while (walk.words_left == 0u && walk.summary + 1u < walk.summaries);
  }
  if (walk.words_left == 0u) return false;
  uint word = walk.summary * 32u + uint(lowest_bit(walk.words_left));
  walk.words_left &= walk.words_left - 1u;
  walk.first = word * 32u;
  walk.spheres = texelFetch(words, int(walk.start + walk.summaries + word)).x;
  return true;
}

bool cluster_holds_any(usamplerBuffer words, uint count, vec3 position) {
  ClusterWalk walk = start_walk(count, position);
  return next_word(words, walk);
}

// Runs a statement with `sphere` set to each one marked in the cluster at a position. `words` is RESOURCE_words.
#define FOR_CLUSTER(words, count, position, sphere, statement) { \
  ClusterWalk walk_ = start_walk(count, position); \
  if (next_word(words, walk_)) do { \
    do { uint sphere = walk_.first + uint(lowest_bit(walk_.spheres)); statement; } while ((walk_.spheres &= walk_.spheres - 1u) != 0u); \
  } while (next_word(words, walk_)); }
