#include "lib/lights.glsl"

layout(local_size_x = 8, local_size_y = 2, local_size_z = 4) in;
layout(std430) buffer clusters { uint light_bits[]; };

void main() { CLEAR_CLUSTER(light_bits, frame.light_count) }
