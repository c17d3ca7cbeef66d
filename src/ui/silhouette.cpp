#include "ui/silhouette.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr float max_stretches = 500;  // of one edge, which may run far off the screen

uint64_t key_of(vec3 point) {
  const glm::uvec3 cell(ivec3(glm::round(glm::clamp(point * 2048.0F, -2e9F, 2e9F))));
  return uint64_t{hash(cell.x + hash(cell.y + hash(cell.z)))} << 16U ^ hash(cell.z + hash(cell.x));
}

// The first cell whose centre is at or after `at`.
int cell_from(float at, int size) {
  return static_cast<int>(std::clamp(std::ceil(at - 0.5F), 0.0F, static_cast<float>(size)));
}

}  // namespace

Silhouette::Silhouette(const Session& session)
    : session_(session),
      cell_(em(0.125F)),
      size_(glm::ceil(screen_size() / cell_)),
      mask_(size_.x * size_.y) {}

void Silhouette::add(const Mesh& mesh, const MeshLod& lod, const Transform& transform, bool two_sided) {
  for (size_t i = lod.first_index; i < lod.first_index + lod.index_count; i += 3) {
    std::array<vec3, 3> corners;
    for (size_t k = 0; k < 3; ++k) corners[k] = transform * mesh.vertices[mesh.indices[i + k]].position;
    const vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (glm::dot(normal, session_.camera.position - corners[0]) <= 0 && !two_sided) continue;
    // A corner behind the camera is NaN, so its edges still pair up but are not drawn.
    std::array<vec2, 3> seen;
    for (size_t k = 0; k < 3; ++k) seen[k] = on_screen(session_, corners[k]).value_or(vec2(NAN));
    if (std::isfinite(glm::length(seen[0] + seen[1] + seen[2])))
      cover({seen[0] / cell_, seen[1] / cell_, seen[2] / cell_});
    for (size_t k = 0; k < 3; ++k)
      edges_.push_back({key_of(corners[k]) + key_of(corners[(k + 1) % 3]), seen[k], seen[(k + 1) % 3]});
  }
}

void Silhouette::cover(const std::array<vec2, 3>& corners) {
  const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
  for (int row = cell_from(top, size_.y); row < cell_from(bottom, size_.y); ++row) {
    const float y = static_cast<float>(row) + 0.5F;
    float left = INFINITY;
    float right = -INFINITY;
    for (size_t k = 0; k < 3; ++k) {
      const vec2 from = corners[k];
      const vec2 to = corners[(k + 1) % 3];
      if ((from.y <= y) == (to.y <= y)) continue;
      const float x = glm::mix(from.x, to.x, (y - from.y) / (to.y - from.y));
      left = std::min(left, x);
      right = std::max(right, x);
    }
    const auto start = mask_.begin() + row * size_.x;
    if (left <= right) std::fill(start + cell_from(left, size_.x), start + cell_from(right, size_.x), 1);
  }
}

// What is off the screen counts as covered.
bool Silhouette::covered(vec2 point) const {
  const vec2 cell = glm::floor(point / cell_);
  if (cell != glm::clamp(cell, vec2(0), vec2(size_ - 1))) return true;
  return mask_[static_cast<int>(cell.y) * size_.x + static_cast<int>(cell.x)] != 0;
}

void Silhouette::add_outer_stretches(const Edge& edge, std::vector<Edge>& outer) const {
  const vec2 along = edge.to - edge.from;
  const float length = glm::length(along);
  if (!std::isfinite(length) || length == 0) return;
  const vec2 aside = vec2(-along.y, along.x) / length * cell_;
  const int count = static_cast<int>(std::min(std::ceil(length / (2 * cell_)), max_stretches));
  const vec2 step = along / static_cast<float>(count);
  bool open = false;
  for (int i = 0; i < count; ++i) {
    const vec2 from = edge.from + step * static_cast<float>(i);
    const vec2 middle = from + step / 2.0F;
    // Two points to a side, so that a narrow gap between planks is not outlined.
    const auto is_clear = [&](vec2 side) {
      return !covered(middle + side) && !covered(middle + 2.5F * side);
    };
    const bool clear = is_clear(aside) || is_clear(-aside);
    if (clear && !open) outer.push_back({0, from});
    if (clear) outer.back().to = from + step;
    open = clear;
  }
}

void Silhouette::draw(unsigned tint) {
  std::ranges::sort(edges_, {}, &Edge::key);
  std::vector<Edge> outer;
  for (size_t i = 0; i < edges_.size(); ++i) {
    const auto shared = [&](size_t other) {
      return other < edges_.size() && edges_[other].key == edges_[i].key;
    };
    if (!shared(i - 1) && !shared(i + 1)) add_outer_stretches(edges_[i], outer);
  }
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  // The dark line keeps it visible on an object of its own colour.
  for (const Edge& edge : outer) list.AddLine(im(edge.from), im(edge.to), IM_COL32(0, 0, 0, 70), em(0.28F));
  for (const Edge& edge : outer) list.AddLine(im(edge.from), im(edge.to), tint, em(0.125F));
}

}  // namespace grotto::ui
