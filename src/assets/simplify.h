#pragma once

#include "assets/geometry.h"

namespace grotto {

struct Simplified {
  std::vector<uint32_t> indices;
  float error = 0;  // in the mesh's units
};

// Aims for `triangles` by collapsing edges. The result uses the same vertices.
Simplified collapse_edges(const std::vector<Vertex>& vertices, const std::vector<uint32_t>& indices,
                          size_t triangles, bool lock_border);

// Shares `triangles` between the materials, and leaves pieces whole. A change from black to white counts as
// a step `color_relief` high, which keeps vertices along the edges of colours; that needs a mesh without
// seams.
void simplify(Geometry& geometry, size_t triangles, float color_relief = 0);

}  // namespace grotto
