#include "assets/surface_query.h"

#include <algorithm>
#include <cmath>

#include "assets/geometry.h"

namespace grotto {
namespace {

// Twice the triangle's area as seen from above; positive when it faces up.
float area_from_above(vec3 a, vec3 b, vec3 c) { return glm::cross(b - a, c - a).y; }

}  // namespace

SurfaceQuery::SurfaceQuery(const Mesh& mesh, const Transform& transform) : vertices_(mesh.vertices) {
  for (MeshVertex& vertex : vertices_) {
    vertex.position = transform * vertex.position;
    vertex.normal = transform_normal(transform, vertex.normal);
    bounds_.add(vertex.position);
  }
  side_ = std::clamp(static_cast<int>(std::sqrt(mesh.triangle_count())), 1, 256);
  cells_.resize(static_cast<size_t>(side_) * side_);
  for (const MeshPart& part : mesh.parts) {
    for (size_t i = 0; i < part.lods[0].index_count; i += 3) {
      const uint32_t* index = &mesh.indices[part.lods[0].first_index + i];
      add(is_mirror(transform) ? Face{index[0], index[2], index[1]} : Face{index[0], index[1], index[2]});
    }
  }
}

void SurfaceQuery::add(const Face& face) {
  const vec3 a = vertices_[face[0]].position;
  const vec3 b = vertices_[face[1]].position;
  const vec3 c = vertices_[face[2]].position;
  if (area_from_above(a, b, c) <= 0) return;
  const ivec2 low = cell_of(glm::min(a, glm::min(b, c)));
  const ivec2 high = cell_of(glm::max(a, glm::max(b, c)));
  for (int z = low.y; z <= high.y; ++z) {
    for (int x = low.x; x <= high.x; ++x) cells_[z * side_ + x].push_back(face);
  }
}

ivec2 SurfaceQuery::cell_of(vec3 point) const {
  const vec3 share = (point - bounds_.min) / glm::max(bounds_.size(), 1e-9F);
  const auto side = static_cast<float>(side_);
  return glm::clamp(vec2(share.x, share.z) * side, 0.0F, side - 1);
}

std::optional<SurfaceQuery::Hit> SurfaceQuery::hit(const Face& face, vec3 from) const {
  const auto corner = [&](int i) { return vertices_[face[i % 3]].position; };
  const float area = area_from_above(corner(0), corner(1), corner(2));
  from.y = 0;
  Hit found{0, vec3(0), vec4(0)};
  for (int i = 0; i < 3; ++i) {
    const float weight = area_from_above(corner(i + 1), corner(i + 2), from) / area;
    if (weight < -1e-4F) return {};  // a little slack, so that nothing falls between two faces
    const MeshVertex& vertex = vertices_[face[i]];
    found.height += weight * vertex.position.y;
    found.normal += weight * vertex.normal;
    found.paint += weight * vec4(vertex.paint) / 255.0F;
  }
  found.normal = unit(found.normal);
  return found;
}

std::optional<SurfaceQuery::Hit> SurfaceQuery::below(vec3 from) const {
  if (bounds_.empty()) return {};
  const ivec2 cell = cell_of(from);
  std::optional<Hit> best;
  for (const Face& face : cells_[cell.y * side_ + cell.x]) {
    const auto found = hit(face, from);
    if (found && found->height <= from.y && (!best || found->height > best->height)) best = found;
  }
  return best;
}

}  // namespace grotto
