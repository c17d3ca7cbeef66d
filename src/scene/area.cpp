#include "scene/area.h"

#include <algorithm>
#include <cmath>

namespace grotto {

uint64_t PointGrid::cell(vec2 point, ivec2 step) const {
  const ivec2 at = ivec2(glm::clamp(glm::floor(point / reach_), -1e9F, 1e9F)) + step;
  return uint64_t{static_cast<uint32_t>(at.x)} << 32U | static_cast<uint32_t>(at.y);
}

void PointGrid::add(vec2 point) {
  if (reach_ > 0) cells_[cell(point, {0, 0})].push_back(point);
}

bool PointGrid::any_near(vec2 point) const {
  if (cells_.empty()) return false;
  const auto is_near = [&](vec2 other) { return distance(point, other) < reach_; };
  for (int i = 0; i < 9; ++i) {
    const auto found = cells_.find(cell(point, {i % 3 - 1, i / 3 - 1}));
    if (found != cells_.end() && std::ranges::any_of(found->second, is_near)) return true;
  }
  return false;
}

Area::Area(const Json& json, Splines& splines) {
  Fields fields(json, "area");
  if (const auto name = fields.take({"spline", "The name of a spline, for a band along it", "string"})) {
    spline_ = splines.at(*name);
    read_band(fields);
    fields.finish();
    return;
  }
  if (const auto center = fields.take({"center", "As [x, z]", "vec2 | vec3"}))
    center_ = flat(read_point(*center));
  if (vec2 size; fields.get({"size", "Of a rectangle, as [x, z]"}, size, {0, 1e6})) {
    size_ = size;
    float degrees = 0;
    fields.get({"rotation", "Of a rectangle, in degrees"}, degrees);
    turn_ = rotation_from_degrees({0, degrees, 0});
  } else {
    fields.get({"radius", "Of a disc or ring"}, outer_, {0.001, 1e6});
    fields.get({"inner_radius", "Of a ring's hole"}, inner_, {0, outer_});
  }
  fields.finish();
  if (!size_ && outer_ == 0) json.fail(R"(an area needs a "radius", a "size" or a "spline")");
}

void Area::read_band(Fields& fields) {
  vec2 widths(1, 0);
  fields.get({"width", "Of a band"}, widths.x, {0.001, 1e6});
  fields.get({"inner_width", "Of the gap between two verges"}, widths.y, {0, widths.x});
  outer_ = widths.x / 2;
  inner_ = widths.y / 2;
  // Discs a quarter of their radius apart make a band whose edge is within 1% of straight.
  const auto band = [&](float reach) {
    PointGrid grid(reach);
    const int steps = static_cast<int>(std::clamp<float>(4 * spline_->length / reach, 1, max_spline_points));
    for (int i = 0; i <= steps; ++i)
      grid.add(flat(point_along(*spline_, double{spline_->length} * i / steps)));
    return grid;
  };
  within_outer_ = band(outer_);
  if (inner_ > 0) within_inner_ = band(inner_);
}

float Area::square_metres() const {
  if (spline_) return 2 * (outer_ - inner_) * spline_->length;
  return size_ ? size_->x * size_->y : glm::pi<float>() * (outer_ * outer_ - inner_ * inner_);
}

bool Area::contains(vec2 point) const {
  if (spline_) return within_outer_.any_near(point) && !within_inner_.any_near(point);
  const vec2 from = point - center_;
  if (!size_) return length(from) <= outer_ && length(from) >= inner_;
  return all(lessThanEqual(abs(flat(conjugate(turn_) * vec3(from.x, 0, from.y))), *size_ / 2.0F));
}

vec3 Area::pick(Random& random) const {
  const float along = random.unit();
  const float across = random.unit();
  if (spline_) {
    const float reach = along * spline_->length;
    const vec3 forward = direction_along(*spline_, reach);
    const float side = std::copysign(glm::mix(inner_, outer_, std::abs(2 * across - 1)), across - 0.5F);
    const float heading = std::atan2(forward.x, forward.z);
    return point_along(*spline_, reach) + vec3(std::cos(heading), 0, -std::sin(heading)) * side;
  }
  const vec3 center(center_.x, 0, center_.y);
  if (size_) return center + turn_ * vec3((along - 0.5F) * size_->x, 0, (across - 0.5F) * size_->y);
  const float angle = glm::two_pi<float>() * along;
  return center + vec3(std::cos(angle), 0, std::sin(angle)) *
                      std::sqrt(glm::mix(inner_ * inner_, outer_ * outer_, across));
}

}  // namespace grotto
