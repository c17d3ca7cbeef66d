// Bakes how much sky each vertex sees, by marching short rays through a grid of the shape's density.
#include <algorithm>
#include <cmath>

#include "assets/shape_node.h"

namespace grotto {
namespace {

constexpr int ray_count = 48;  // over the whole sphere
constexpr float max_voxels_along = 160;

class Density {
 public:
  Density(const Geometry& geometry, float distance)
      : bounds_(geometry.bounds()),
        voxel_(std::max(distance / 10, largest(bounds_.size()) / max_voxels_along)),
        count_(ivec3(bounds_.size() / voxel_) + 1),
        cover_(static_cast<size_t>(count_.x) * count_.y * count_.z) {
    Random random(0);
    for (const Face& face : geometry.faces) {
      const float area = glm::length(geometry.area_vector(face)) / (2 * voxel_ * voxel_);
      const int samples = 1 + static_cast<int>(area * 8);
      for (int i = 0; i < samples; ++i) {
        const vec3 edge = glm::mix(geometry.corner(face, 1), geometry.corner(face, 2), random.unit());
        const vec3 point = glm::mix(geometry.corner(face, 0), edge, std::sqrt(random.unit()));
        if (const auto at = index(point)) cover_[*at] += area * share(1, samples);
      }
    }
  }

  // The share of light that gets through along a ray.
  float clear(const Vertex& from, vec3 direction, float distance) const {
    const vec3 start = from.position + from.normal * voxel_ * 1.2F;  // clear of the vertex's own surface
    float light = 1;
    for (int step = 1; static_cast<float>(step) * voxel_ < distance && light > 0.05F; ++step) {
      const auto at = index(start + direction * voxel_ * static_cast<float>(step));
      if (at) light *= 1 - std::min(cover_[*at], 1.0F);
    }
    return light;
  }

 private:
  std::optional<size_t> index(vec3 point) const {
    const vec3 place = (point - bounds_.min) / voxel_ + 1e-3F;
    if (smallest(place) < 0 || largest(place - vec3(count_)) >= 0) return {};
    const ivec3 cell = place;
    return (cell.z * count_.y + cell.y) * count_.x + cell.x;
  }

  Bounds bounds_;
  float voxel_;
  ivec3 count_;
  std::vector<float> cover_;  // surface area in each voxel, over the area of its side
};

// A Fibonacci spiral.
std::array<vec3, ray_count> even_directions() {
  std::array<vec3, ray_count> directions{};
  for (int i = 0; i < ray_count; ++i) {
    const float y = 1 - share(2 * i + 1, ray_count);
    const float angle = 2.399963F * static_cast<float>(i);
    directions[i] = vec3(std::cos(angle), 0, std::sin(angle)) * std::sqrt(1 - y * y) + vec3(0, y, 0);
  }
  return directions;
}

}  // namespace

void apply_occlusion(Node& node, Geometry& geometry) {
  const auto json = node.fields.take({"occlusion", "Bakes sky light into the vertices", "bool | occlusion"});
  if (!json || (json->is(Json::Kind::Bool) && !json->boolean())) return;
  float distance = largest(geometry.bounds().size()) / 4;
  float strength = 0.8F;
  if (!json->is(Json::Kind::Bool)) {
    Fields fields(*json, "occlusion");
    fields.get({"distance", "How far away things still shade it"}, distance, length_range);
    fields.get({"strength", "How dark it gets"}, strength, share_range);
    fields.finish();
  }
  if (geometry.faces.empty() || !std::isfinite(largest(geometry.bounds().size()))) return;
  const Density density(geometry, distance);
  const auto directions = even_directions();
  for (Vertex& vertex : geometry.vertices) {
    float seen = 0;
    float whole = 0;
    for (const vec3& direction : directions) {
      const float weight = glm::dot(direction, vertex.normal);
      if (weight < 0.15F) continue;
      seen += weight * density.clear(vertex, direction, distance);
      whole += weight;
    }
    if (whole > 0) vertex.sky *= glm::mix(1.0F, seen / whole, strength);
  }
}

}  // namespace grotto
