// Lights a jittered point in each froxel, and averages it with the last frames' (Wronski 2014).
#include "medium.glsl"

layout(local_size_x = 8, local_size_y = 8, local_size_z = 1) in;

uniform float response = 0.12;  // [0.02, 1] Share of each new frame; more follows moving lights closer, and is noisier

// The jitter of anti-aliasing is left out, or history would blur as it is read back.
vec3 position_at(vec3 place) { return world_position(place.xy + frame.jitter / frame.size, depth_along(place.z)); }

void main() {
  ivec3 cell = ivec3(gl_GlobalInvocationID), size = imageSize(cells_image);
  if (any(greaterThanEqual(cell, size))) return;
  // Slices share one offset in depth, so that together they sample a ray evenly.
  float noise = dither(cell.xy);
  vec2 across = fract(unit2(hash(cell)) + float(frame.number % 1024u) * vec2(0.7548777, 0.5698403));
  vec3 center = (vec3(cell) + 0.5) / vec3(size);
  float spacing = 2.0 * reach * center.z / float(size.z);
  vec4 medium = medium_at(position_at((vec3(cell) + vec3(across, noise)) / vec3(size)), spacing, noise);

  vec3 before = project_with(frame.previous_to_clip, position_at(center));
  if (frame.number > 0u && before.z > 0.0 && before.xy == saturate(before.xy)) {
    vec4 past = textureLod(cells_previous, vec3(before.xy, along_of(before.z)), 0.0);
    medium = mix(past, medium, max(response, 1.0 / float(frame.number + 1u)));
  }
  imageStore(cells_image, cell, vec4(storable(medium.rgb), medium.a));
}
