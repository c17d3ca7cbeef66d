#pragma once

#include "render/gpu_layouts.h"

namespace grotto {

// Where a view stands and how it is turned.
struct Eye {
  vec3 position;
  vec3 direction;
  vec3 up{0, 1, 0};
};

// `lens` holds the tangents of half the field of view. The far plane is at infinity; `far` only culls.
gpu::View perspective_view(const Eye& eye, vec2 lens, float near, float far, ivec2 pixels, vec2 jitter = {});
gpu::View orthographic_view(const Eye& eye, vec2 metres, float near, float far, ivec2 pixels);

bool passes(const gpu::Filter& filter, uint32_t flags, uint32_t tags);
bool sees(const gpu::View& view, vec3 center, float radius);

}  // namespace grotto
