// Walks each column of froxels away from the camera, and stores the running total.
#include "medium.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

// Four bilinear taps make a 3 x 3 tent, which evens out the dither.
vec4 smoothed_cell(vec3 place, vec2 half_cell) {
  vec4 sum = vec4(0.0);
  for (int i = 0; i < 4; ++i) sum += textureLod(cells, place + vec3((vec2(i & 1, i >> 1) * 2.0 - 1.0) * half_cell, 0.0), 0.0);
  return 0.25 * sum;
}

void main() {
  ivec3 cell = ivec3(gl_GlobalInvocationID.xy, 0), size = imageSize(volume_image);
  if (any(greaterThanEqual(cell, size))) return;
  float metres_a_depth = length(camera_ray((vec2(cell.xy) + 0.5) / vec2(size.xy)));
  vec4 gathered = vec4(0.0, 0.0, 0.0, 1.0);
  for (; cell.z < size.z; ++cell.z) {
    float depth = depth_along(float(cell.z + 1) / float(size.z)) - depth_along(float(cell.z) / float(size.z));
    gather(gathered, smoothed_cell((vec3(cell) + 0.5) / vec3(size), 0.5 / vec2(size.xy)), depth * metres_a_depth);
    imageStore(volume_image, cell, vec4(storable(gathered.rgb), gathered.a));
  }
}
