#include "assets/simplify.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace grotto {
namespace {

using Vertices = std::vector<Vertex>;
using Indices = std::vector<uint32_t>;

constexpr float largest_error = 0.25F;  // as a share of the mesh's size
constexpr float least_area_kept = 0.7F;

// Clustering can merge separate solids, such as a roof's shingles, which collapsing edges can only remove.
enum class Method { Collapse, CollapseInside, Cluster };

Simplified run(const Vertices& vertices, const Indices& indices, size_t triangles, Method method) {
  const float* positions = &vertices[0].position.x;
  Simplified result{Indices(indices.size())};
  result.indices.resize(
      method == Method::Cluster
          ? meshopt_simplifySloppy(result.indices.data(), indices.data(), indices.size(), positions,
                                   vertices.size(), sizeof(Vertex), triangles * 3, largest_error,
                                   &result.error)
          : meshopt_simplify(result.indices.data(), indices.data(), indices.size(), positions,
                             vertices.size(), sizeof(Vertex), triangles * 3, largest_error,
                             method == Method::CollapseInside ? meshopt_SimplifyLockBorder : 0,
                             &result.error));
  result.error *= meshopt_simplifyScale(positions, vertices.size(), sizeof(Vertex));
  return result;
}

// The library will not move a corner where several hard edges or seams meet. So simplify the bare shape, and
// then give each corner the vertex in its place that best suits its face.
Simplified run_across_seams(const Vertices& vertices, const Indices& indices, size_t triangles,
                            Method method) {
  const auto groups = position_groups({vertices});
  Geometry bare;
  std::vector<Indices> members;
  for (uint32_t i = 0; i < groups.size(); ++i) {
    if (groups[i] == members.size()) members.resize(bare.add(vertices[i]) + 1);
    members[groups[i]].push_back(i);
  }
  Indices bare_indices(indices.size());
  std::ranges::transform(indices, bare_indices.begin(), [&](uint32_t index) { return groups[index]; });
  Simplified result = run(bare.vertices, bare_indices, triangles, method);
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

Simplified collapse(const Vertices& vertices, const Indices& indices, size_t triangles, Method method) {
  if (indices.size() <= triangles * 3) return {indices};
  Simplified kept = run(vertices, indices, triangles, method);
  if (kept.indices.size() <= triangles * 3) return kept;
  Simplified crossed = run_across_seams(vertices, indices, triangles, method);
  return crossed.indices.size() < kept.indices.size() ? std::move(crossed) : std::move(kept);
}

float area_of(const Vertices& vertices, const Indices& indices) {
  const auto corner = [&](size_t i) { return vertices[indices[i]].position; };
  double sum = 0;
  for (size_t i = 0; i < indices.size(); i += 3)
    sum += glm::length(glm::cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i)));
  return static_cast<float>(sum / 2);
}

// The library sees only positions, so show it colour and paint as height. That would tear seams open.
Vertices embossed(const Geometry& geometry, float relief) {
  Vertices raised = geometry.vertices;
  if (relief == 0 || position_groups(geometry).back() + 1 < raised.size()) return raised;
  const auto height = [&](const Vertex& vertex) {
    return relief * (glm::dot(glm::sqrt(vertex.color), vec3(0.5F, 0.35F, 0.15F)) +
                     glm::dot(vertex.paint, vec4(1, 0.6F, 0.3F, 0.8F)));
  };
  const float base = height(raised[0]);
  for (Vertex& vertex : raised) vertex.position += vertex.normal * (height(vertex) - base);
  return raised;
}

}  // namespace

void simplify(Geometry& geometry, size_t triangles, float relief) {
  const size_t before = geometry.faces.size();
  if (before <= triangles) return;
  const Vertices raised = embossed(geometry, relief);
  std::map<uint32_t, Indices> by_material;
  for (const Face& face : geometry.faces) {
    if (face.piece == 0) std::ranges::copy(face.corners, std::back_inserter(by_material[face.material]));
  }
  std::erase_if(geometry.faces, [](const Face& face) { return face.piece == 0; });
  for (const auto& [material, indices] : by_material) {
    const size_t budget = std::max<size_t>(indices.size() / 3 * triangles / before, 4);
    const auto kept = collapse(raised, indices, budget, Method::Collapse).indices;
    for (size_t i = 0; i < kept.size(); i += 3)
      geometry.faces.push_back({{kept[i], kept[i + 1], kept[i + 2]}, material});
  }
  weld(geometry);
}

Coarsener::Coarsener(Geometry& geometry, Indices indices, bool lock_border)
    : geometry_(geometry), level_{std::move(indices)}, lock_border_(lock_border) {
  const float half_edge =
      std::sqrt(area_of(geometry.vertices, level_.indices) * share(1, level_.indices.size() + 1));
  vertices_ = embossed(geometry, half_edge / 2);
  full_area_ = area_of(vertices_, level_.indices);
}

// A cluster's one vertex may come from the underside of a solid whose top it now stands for.
void Coarsener::mend_normals(Indices& indices) {
  vertices_.insert(vertices_.end(), geometry_.vertices.begin() + std::ssize(vertices_),
                   geometry_.vertices.end());
  for (size_t i = 0; i < indices.size(); i += 3) {
    const vec3 normal = unit(geometry_.area_vector({{indices[i], indices[i + 1], indices[i + 2]}}));
    for (uint32_t& corner : std::span(indices).subspan(i, 3)) {
      if (glm::dot(vertices_[corner].normal, normal) > 0.7F) continue;
      vertices_.push_back(vertices_[corner]);
      corner = geometry_.add(Vertex(geometry_.vertices[corner]));
      vertices_[corner].normal = geometry_.vertices[corner].normal = normal;
    }
  }
}

const Simplified& Coarsener::next(float share_kept) {
  const size_t count = level_.indices.size() / 3;
  const auto target = static_cast<size_t>(static_cast<float>(count) * share_kept);
  if (target < 4) return level_;
  Simplified coarser =
      collapse(vertices_, level_.indices, target, lock_border_ ? Method::CollapseInside : Method::Collapse);
  if (area_of(vertices_, coarser.indices) < least_area_kept * full_area_) {
    if (lock_border_) return level_;
    coarser = run_across_seams(vertices_, level_.indices, target, Method::Cluster);
    mend_normals(coarser.indices);
  }
  if (coarser.indices.empty() || coarser.indices.size() == level_.indices.size()) return level_;
  // The library's error misses a thin solid that folds up within its own plane; the area lost does not.
  const float lost = std::max(area_of(vertices_, level_.indices) - area_of(vertices_, coarser.indices), 0.0F);
  const float gap = std::sqrt(lost * share(1, count - coarser.indices.size() / 3));
  level_ = {std::move(coarser.indices), level_.error + std::max(coarser.error, gap)};
  return level_;
}

}  // namespace grotto
