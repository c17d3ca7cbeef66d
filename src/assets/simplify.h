#pragma once

#include "assets/geometry.h"

namespace grotto {

// Triangles over another mesh's vertices.
struct Simplified {
  std::vector<uint32_t> indices;
  float error = 0;  // in the mesh's units
};

// Shares `triangles` between the materials, and leaves pieces whole. Without seams, a change from black to
// white counts as a step `relief` high, which keeps vertices along the edges of colours and paint.
void simplify(Geometry& geometry, size_t triangles, float relief = 0);

// Makes ever coarser levels of detail from some of a mesh's triangles. It may add vertices.
class Coarsener {
 public:
  Coarsener(Geometry& geometry, std::vector<uint32_t> indices, bool lock_border);
  // The next level, with about `share_kept` of the last one's triangles.
  const Simplified& next(float share_kept);

 private:
  void mend_normals(std::vector<uint32_t>& indices);

  Geometry& geometry_;
  std::vector<Vertex> vertices_;  // the geometry's, with colour as relief
  Simplified level_;
  float full_area_;
  bool lock_border_;
};

}  // namespace grotto
