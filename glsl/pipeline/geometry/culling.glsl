// Culling takes three steps: choose each instance's draw command, allocate each command its share of the
// visible list, and gather the instances into it.
#include "lib/instance_buffers.glsl"

layout(local_size_x = 128) in;  // cull_group_size

layout(std430, binding = STORAGE_COMMANDS) buffer GrottoCommands { Command commands[]; };
layout(std430, binding = STORAGE_CHOICES) buffer GrottoChoices { uvec2 choices[]; };  // command, and slot in it
layout(std430, binding = STORAGE_VISIBLE) buffer GrottoVisible { uvec2 visible[]; };
layout(std430, binding = STORAGE_DRAWS) buffer GrottoDraws { Draw draws[]; };
layout(std430, binding = STORAGE_DRAW_COUNTS) buffer GrottoDrawCounts { uint draw_counts[]; };
layout(std430, binding = STORAGE_NEARNESS) buffer GrottoNearness { uint nearness[]; };  // of each command; 0 if unused

#define CULLED 0xFFFFFFFFu
#define INSTANCE_COUNT min(totals.instances, frame.instance_capacity)
