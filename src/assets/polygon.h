#pragma once

#include <span>
#include <vector>

#include "base/math.h"

namespace grotto {

// Triangles that cover a polygon, concave or not, with its winding: three indices into `corners` for each.
// A scribble, which has no clear inside, becomes a fan.
std::vector<uint32_t> triangulate(std::span<const vec3> corners);

}  // namespace grotto
