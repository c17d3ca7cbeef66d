#include "scene/spline.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace grotto {
namespace {

constexpr size_t max_points_of_all = 10'000'000;

// The four points around a segment. An open curve goes straight on past its ends.
std::array<vec3, 4> around(std::span<const vec3> points, bool closed, int segment) {
  const int count = static_cast<int>(points.size());
  const auto at = [&](int i) {
    if (closed) return points[(i + count) % count];
    if (i < 0) return 2.0F * points[0] - points[1];
    return i < count ? points[i] : 2.0F * points[count - 1] - points[count - 2];
  };
  return {at(segment - 1), at(segment), at(segment + 1), at(segment + 2)};
}

// Centripetal knots (Yuksel et al. 2011) keep the curve from looping where points are unevenly spaced.
std::vector<vec3> trace(const std::vector<vec3>& controls, bool closed) {
  const int segments = static_cast<int>(controls.size()) - (closed ? 0 : 1);
  const int steps = std::max(2048 / segments, 8);
  std::vector<vec3> curve;
  for (int segment = 0; segment < segments; ++segment) {
    const auto p = around(controls, closed, segment);
    const vec3 spans = glm::sqrt(vec3(distance(p[0], p[1]), distance(p[1], p[2]), distance(p[2], p[3])));
    for (int i = 0; i < steps; ++i) {
      curve.push_back(
          catmull_rom(p, glm::max(spans, 1e-4F), static_cast<float>(i) / static_cast<float>(steps)));
    }
  }
  curve.push_back(closed ? controls.front() : controls.back());
  return curve;
}

void space_evenly(const std::vector<vec3>& curve, float spacing, PointSet& spline) {
  std::vector<double> reach{0};
  for (size_t i = 1; i < curve.size(); ++i) reach.push_back(reach.back() + distance(curve[i - 1], curve[i]));
  const double length = reach.back();
  const int segments =
      static_cast<int>(spacing > 0 ? std::clamp(std::round(length / spacing), 2.0, max_spline_points - 1.0)
                                   : std::clamp(length / 0.25, 64.0, 2048.0));
  size_t next = 1;
  for (int i = 0; i < segments; ++i) {
    const double wanted = length * i / segments;
    while (next + 1 < curve.size() && reach[next] <= wanted) ++next;
    const double share = (wanted - reach[next - 1]) / std::max(reach[next] - reach[next - 1], 1e-12);
    spline.points.push_back(glm::mix(curve[next - 1], curve[next], static_cast<float>(share)));
  }
  spline.points.push_back(curve.back());
  spline.length = static_cast<float>(length);
}

std::vector<vec3> read_controls(const Json& json, bool closed) {
  std::vector<vec3> controls;
  for (const Json& item : json.items()) {
    const vec3 point = read_point(item);
    if (controls.empty() || distance(point, controls.back()) > 1e-5F) controls.push_back(point);
  }
  if (closed && controls.size() > 1 && controls.front() == controls.back()) controls.pop_back();
  const int least = closed ? 3 : 2;
  if (std::ssize(controls) < least || std::ssize(controls) > max_spline_points) {
    json.fail(fmt::format("expected from {} to {} different points", least, max_spline_points));
  }
  return controls;
}

}  // namespace

PointSet read_spline(const Json& json, Ground* ground) {
  PointSet spline{json.key()};
  Json points = json;
  Footing footing;
  float spacing = 0;
  if (!json.is(Json::Kind::Array)) {
    Fields fields(json, "spline");
    points = fields.require({"points", "Each [x, y, z] or [x, z]", "number[][]"});
    fields.get({"closed", "Joins its end to its start"}, spline.closed);
    fields.get({"spacing", "Metres between the points that effects see"}, spacing, {0.001, 1e6});
    footing = Footing::read(fields);
    fields.finish();
  }
  std::vector<vec3> curve = trace(read_controls(points, spline.closed), spline.closed);
  if (ground != nullptr) {
    for (vec3& point : curve) point.y += ground->height_under(footing, point);
  }
  space_evenly(curve, spacing, spline);
  return spline;
}

vec3 point_along(const PointSet& spline, double distance) {
  const int segments = static_cast<int>(spline.points.size()) - 1;
  const double share = distance / spline.length;
  const double at = (spline.closed ? glm::fract(share) : std::clamp(share, 0.0, 1.0)) * segments;
  const int segment = std::min(static_cast<int>(at), segments - 1);
  const auto points = std::span(spline.points).first(spline.closed ? segments : segments + 1);
  return catmull_rom(around(points, spline.closed, segment), vec3(1), static_cast<float>(at - segment));
}

vec3 direction_along(const PointSet& spline, double distance) {
  const double step = spline.length / static_cast<double>(spline.points.size()) / 2;
  if (!spline.closed) distance = std::clamp<double>(distance, 0, spline.length);
  const vec3 chord = point_along(spline, distance + step) - point_along(spline, distance - step);
  return length(chord) > 0 ? normalize(chord) : vec3(0, 0, 1);
}

std::shared_ptr<const PointSet> Splines::get(const Json& definition) {
  auto& spline = built_[definition.key()];
  if (spline) return spline;
  spline = std::make_shared<const PointSet>(read_spline(definition, &ground_));
  definition.check_limit(points_ += spline->points.size(), max_points_of_all, "points in all splines");
  return spline;
}

std::vector<PointSet> Splines::all() {
  std::vector<PointSet> splines;
  for (const auto& entry : definitions_.by_name) splines.push_back(*get(entry.second));
  return splines;
}

}  // namespace grotto
