#pragma once

#include "base/math.h"

// The shaders' own declarations of the buffers that the renderer fills.
namespace grotto::gpu {

using uint = uint32_t;
using glm::uvec2;

#include "layouts.glsl"

static_assert(sizeof(View) % 16 == 0 && sizeof(Frame) % 16 == 0 && sizeof(PackedInstance) == 64);

}  // namespace grotto::gpu
