#include "lib/lights.glsl"

layout(local_size_x = 256) in;
layout(std430) buffer clusters { uint light_bits[]; };

void main() {
  PackedLight lamp = read_lamp(gl_WorkGroupID.x);
  if (lamp.color != vec3(0.0)) MARK_CLUSTERS(light_bits, frame.light_count, gl_WorkGroupID.x, lamp.position, lamp.range)
}
