#pragma once

#include "assets/geometry.h"

namespace grotto {

// Chooses at most `triangles` faces over `grid`'s vertices, which lie in rows of `cells` + 1 along +X, and
// drops the unused ones. `cells` is a power of two. An error counts in proportion to `importance` at its
// place.
void triangulate_grid(Geometry& grid, int cells, size_t triangles,
                      const std::function<float(vec3)>& importance);

}  // namespace grotto
