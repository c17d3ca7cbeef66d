#include "assets/simplify.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <map>

namespace grotto {
namespace {

Simplified run(const std::vector<Vertex>& vertices, const std::vector<uint32_t>& indices, size_t triangles,
               bool lock_border) {
  const float* positions = &vertices[0].position.x;
  Simplified result{std::vector<uint32_t>(indices.size())};
  result.indices.resize(meshopt_simplify(result.indices.data(), indices.data(), indices.size(), positions,
                                         vertices.size(), sizeof(Vertex), triangles * 3, 0.25F,
                                         lock_border ? meshopt_SimplifyLockBorder : 0, &result.error));
  result.error *= meshopt_simplifyScale(positions, vertices.size(), sizeof(Vertex));
  return result;
}

// The library will not move a corner where several hard edges or seams meet. So simplify the bare shape, and
// then give each corner the vertex in its place that best suits its face.
Simplified run_across_seams(const std::vector<Vertex>& vertices, const std::vector<uint32_t>& indices,
                            size_t triangles, bool lock_border) {
  Geometry bare{vertices};
  const auto groups = position_groups(bare);
  bare.vertices.clear();
  std::vector<std::vector<uint32_t>> members;
  for (uint32_t i = 0; i < groups.size(); ++i) {
    if (groups[i] == members.size()) members.resize(bare.add(vertices[i]) + 1);
    members[groups[i]].push_back(i);
  }
  std::vector<uint32_t> bare_indices(indices.size());
  std::ranges::transform(indices, bare_indices.begin(), [&](uint32_t index) { return groups[index]; });
  Simplified result = run(bare.vertices, bare_indices, triangles, lock_border);
  for (size_t i = 0; i < result.indices.size(); i += 3) {
    const auto corners = std::span(result.indices).subspan(i, 3);
    const vec3 normal = bare.area_vector({{corners[0], corners[1], corners[2]}});
    for (uint32_t& corner : corners) {
      corner = std::ranges::max(members[corner], {},
                                [&](uint32_t at) { return glm::dot(vertices[at].normal, normal); });
    }
  }
  return result;
}

}  // namespace

Simplified collapse_edges(const std::vector<Vertex>& vertices, const std::vector<uint32_t>& indices,
                          size_t triangles, bool lock_border) {
  if (indices.size() <= triangles * 3) return {indices};
  Simplified kept = run(vertices, indices, triangles, lock_border);
  if (kept.indices.size() <= triangles * 3) return kept;
  Simplified crossed = run_across_seams(vertices, indices, triangles, lock_border);
  return crossed.indices.size() < kept.indices.size() ? std::move(crossed) : std::move(kept);
}

void simplify(Geometry& geometry, size_t triangles, float color_relief) {
  const size_t before = geometry.faces.size();
  if (before <= triangles) return;
  std::vector<Vertex> raised = geometry.vertices;
  for (Vertex& vertex : raised) {
    vertex.position +=
        vertex.normal * color_relief * glm::dot(glm::sqrt(vertex.color), vec3(0.5F, 0.35F, 0.15F));
  }
  std::map<uint32_t, std::vector<uint32_t>> by_material;
  std::erase_if(geometry.faces, [&](const Face& face) {
    if (face.piece != 0) return false;
    for (const uint32_t corner : face.corners) by_material[face.material].push_back(corner);
    return true;
  });
  for (const auto& [material, indices] : by_material) {
    const size_t budget = std::max<size_t>(indices.size() / 3 * triangles / before, 4);
    const auto kept = collapse_edges(raised, indices, budget, false).indices;
    for (size_t i = 0; i < kept.size(); i += 3)
      geometry.faces.push_back({{kept[i], kept[i + 1], kept[i + 2]}, material});
  }
  weld(geometry);
}

}  // namespace grotto
