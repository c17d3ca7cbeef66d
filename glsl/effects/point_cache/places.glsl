// What the particles effect asks of the cache.
#include "lib/records.glsl"

uniform Points points;  // The scatter rule or spline whose places the cached emitters run at

const uint ROW = 256u;

uint count() { return point_cache_enabled ? uint(point_count(points)) : 0u; }

// Successive births take the places in turn, so each place emits at the emitter's own rate.
vec3 place(uint birth_number) {
  uint index = birth_number % max(count(), 1u);
  return texelFetch(positions, ivec2(index % ROW, index / ROW), 0).xyz;
}
