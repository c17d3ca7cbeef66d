#include "assets/polyline.h"

#include <algorithm>
#include <glm/gtx/spline.hpp>

#include "assets/shape_node.h"

namespace grotto {
namespace {

constexpr size_t max_points = 256;

// A Catmull-Rom curve through `points`.
std::vector<vec3> smoothed(const std::vector<vec3>& points) {
  constexpr int steps = 4;
  std::vector<vec3> curve;
  for (size_t i = 0; i + 1 < points.size(); ++i) {
    const vec3 from = points[i];
    const vec3 to = points[i + 1];
    const vec3 before = i > 0 ? points[i - 1] : 2.0F * from - to;
    const vec3 after = i + 2 < points.size() ? points[i + 2] : 2.0F * to - from;
    for (int step = 0; step < steps; ++step)
      curve.push_back(glm::catmullRom(before, from, to, after, share(step, steps)));
  }
  curve.push_back(points.back());
  return curve;
}

Polyline checked(std::vector<vec3> points, const Json& where) {
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 2) where.fail("expected at least two different points");
  return Polyline(std::move(points));
}

}  // namespace

float Profile::at(float t) const {
  const float place = std::clamp(t, 0.0F, 1.0F) * static_cast<float>(values.size() - 1);
  const auto below = static_cast<size_t>(place);
  return glm::mix(values[below], values[std::min(below + 1, values.size() - 1)], glm::fract(place));
}

float Profile::peak() const { return std::ranges::max(values); }

Profile read_profile(Fields& fields, const Key& key, Profile fallback) {
  Profile profile;
  for (const Json& value : one_or_many(fields.take(key.holding("number+", length_or_zero))))
    profile.values.push_back(static_cast<float>(value.number(length_or_zero)));
  if (profile.values.size() > max_points) fields.require(key).fail("expected at most 256 numbers");
  return profile.values.empty() ? std::move(fallback) : std::move(profile);
}

vec2 read_pair(Fields& fields, const Key& key, float fallback) {
  const Profile pair = read_profile(fields, key, {{fallback}});
  if (pair.values.size() > 2) fields.require(key).fail("expected a number or an array of 2 numbers");
  return {pair.at(0), pair.at(1)};
}

Polyline::Polyline(std::vector<vec3> corners)
    : points(std::move(corners)), segments_wanted(static_cast<int>(points.size()) - 1) {
  for (size_t i = 0; i < points.size(); ++i) {
    distances.push_back(i == 0 ? 0 : distances.back() + glm::distance(points[i - 1], points[i]));
    bounds.add(points[i]);
  }
}

vec3 Polyline::at(float t) const {
  const float distance = std::clamp(t, 0.0F, 1.0F) * length();
  const size_t end =
      std::upper_bound(distances.begin() + 1, distances.end() - 1, distance) - distances.begin();
  const float step = std::max(distances[end] - distances[end - 1], 1e-20F);
  return glm::mix(points[end - 1], points[end], (distance - distances[end - 1]) / step);
}

vec3 Polyline::direction(float t) const { return unit(at(t + 0.01F) - at(t - 0.01F)); }

Polyline Polyline::resampled(int segments) const {
  std::vector<vec3> even;
  for (int i = 0; i <= segments; ++i) even.push_back(at(share(i, segments)));
  return Polyline(std::move(even));
}

Polyline::Nearest Polyline::nearest(vec3 point, vec3 axes) const {
  Nearest best{.distance = std::numeric_limits<float>::max()};
  for (size_t i = 1; i < points.size(); ++i) {
    const vec3 step = (points[i] - points[i - 1]) * axes;
    const vec3 offset = (point - points[i - 1]) * axes;
    const float along = std::clamp(glm::dot(offset, step) / (glm::dot(step, step) + 1e-20F), 0.0F, 1.0F);
    const vec3 gap = offset - step * along;
    if (const float squared = glm::dot(gap, gap); squared < best.distance) {
      best = {glm::mix(points[i - 1], points[i], along), squared,
              glm::mix(distances[i - 1], distances[i], along)};
    }
  }
  return {best.point, std::sqrt(best.distance), best.t / std::max(length(), 1e-20F)};
}

std::optional<Polyline> read_polyline(Fields& fields, const ShapeLookup& lookup) {
  if (const auto name = fields.take({"spline", "The name of a spline to use as the line", "string"}))
    return checked(lookup.spline(*name), *name).resampled(48);
  const auto json = fields.take({"points", "The points of a line", "vec3[]", offset_range});
  if (!json) return {};
  std::vector<vec3> points;
  for (const Json& point : json->items()) points.emplace_back(point.vector(3, offset_range));
  if (points.size() > max_points) json->fail("expected at most 256 points");
  Polyline corners = checked(std::move(points), *json);
  bool straight = corners.points.size() == 2;
  fields.get({"straight", "Joins the points with no curve"}, straight);
  if (straight) return corners;
  Polyline curve(smoothed(corners.points));
  curve.segments_wanted = 2 * corners.segments_wanted;
  return curve;
}

Polyline require_polyline(Fields& fields, const ShapeLookup& lookup) {
  if (auto line = read_polyline(fields, lookup)) return *line;
  fields.json().fail(R"(the key "points" or "spline" is missing)");
}

}  // namespace grotto
