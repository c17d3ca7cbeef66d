#include "lib/hash.glsl"
#include "places.glsl"

layout(local_size_x = 64) in;

uniform float scatter = 0.0;  // [0, 10] Metres that each place is shifted at random, level with itself
uniform float lift = 0.0;     // [-10, 10] Metres that every place is raised

void main() {
  uint index = gl_GlobalInvocationID.y * ROW + gl_GlobalInvocationID.x;
  if (index >= count()) return;
  // Striding by a prime shuffles the places, so that births do not run along a spline in a wave.
  uint stride = count() % 4093u == 0u ? 4091u : 4093u;
  vec3 position = point_at(points, int(index * stride % count()));
  position.xz += scatter * (unit2(hash(index)) * 2.0 - 1.0);
  imageStore(positions_image, ivec2(gl_GlobalInvocationID.xy), vec4(position.x, position.y + lift, position.z, 1.0));
}
