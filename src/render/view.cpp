#include "render/view.h"

#include <algorithm>

namespace grotto {
namespace {

// `projection` acts on coordinates along right, up and forward.
gpu::View make_view(const Eye& eye, const mat4& projection, float near, float far) {
  gpu::View view{.position = eye.position, .near = near, .lod_error = 1};
  view.forward = glm::length(eye.direction) > 1e-9F ? glm::normalize(eye.direction) : vec3(0, 0, -1);
  const vec3 right = glm::cross(view.forward, eye.up);
  view.right = glm::normalize(glm::length(right) > 1e-5F ? right : glm::cross(view.forward, vec3(0, 0, -1)));
  view.up = glm::cross(view.right, view.forward);

  const auto row = [&](vec3 axis) { return vec4(axis, -glm::dot(axis, eye.position)); };
  view.to_clip =
      projection * glm::transpose(mat4(row(view.right), row(view.up), row(view.forward), vec4(0, 0, 0, 1)));
  const mat4 rows = glm::transpose(view.to_clip);
  for (int side = 0; side < 4; ++side) {
    const vec4 plane = rows[3] + (side % 2 == 0 ? rows[side / 2] : -rows[side / 2]);
    view.planes[side] = plane / glm::length(vec3(plane));
  }
  view.planes[4] = row(view.forward) - vec4(0, 0, 0, near);
  view.planes[5] = vec4(0, 0, 0, far) - row(view.forward);
  return view;
}

}  // namespace

gpu::View perspective_view(const Eye& eye, vec2 lens, float near, float far, ivec2 pixels, vec2 jitter) {
  const mat4 projection(vec4(1 / lens.x, 0, 0, 0), vec4(0, 1 / lens.y, 0, 0),
                        vec4(2.0F * jitter / vec2(pixels), 0, 1), vec4(0, 0, near, 0));
  gpu::View view = make_view(eye, projection, near, far);
  view.pixels_per_metre = static_cast<float>(pixels.y) / (2 * lens.y);
  view.perspective = 1;
  return view;
}

gpu::View orthographic_view(const Eye& eye, vec2 metres, float near, float far, ivec2 pixels) {
  const float span = far - near;
  const mat4 projection(vec4(2 / metres.x, 0, 0, 0), vec4(0, 2 / metres.y, 0, 0), vec4(0, 0, -1 / span, 0),
                        vec4(0, 0, far / span, 1));
  gpu::View view = make_view(eye, projection, near, far);
  view.pixels_per_metre = static_cast<float>(pixels.y) / metres.y;
  return view;
}

bool passes(const gpu::Filter& filter, uint32_t flags, uint32_t tags) {
  return (flags & filter.all_flags) == filter.all_flags &&
         (filter.any_flags == 0 || (flags & filter.any_flags) != 0) && (flags & filter.no_flags) == 0 &&
         (filter.any_tags == 0 || (tags & filter.any_tags) != 0) && (tags & filter.no_tags) == 0;
}

bool sees(const gpu::View& view, vec3 center, float radius) {
  return std::ranges::all_of(view.planes,
                             [&](vec4 plane) { return glm::dot(plane, vec4(center, 1)) >= -radius; });
}

}  // namespace grotto
