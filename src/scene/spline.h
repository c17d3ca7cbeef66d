#pragma once

#include <array>

#include "scene/ground.h"
#include "scene/scene_file.h"
#include "scene/world.h"

namespace grotto {

constexpr int max_spline_points = 65536;

// From p[1] to p[2] as `along` goes from 0 to 1. `spans` are the knot intervals between the four points.
template <class T>
T catmull_rom(const std::array<T, 4>& p, vec3 spans, float along) {
  const auto tangent = [&](int i) {
    const float before = spans[i - 1];
    const float after = spans[i];
    return ((p[i] - p[i - 1]) * (after / before) + (p[i + 1] - p[i]) * (before / after)) *
           (spans[1] / (before + after));
  };
  const float left = 1 - along;
  return p[1] + (p[2] - p[1]) * (along * along * (3 - 2 * along)) +
         (tangent(1) * left - tangent(2) * along) * (along * left);
}

// Without `ground`, the spline is not draped.
PointSet read_spline(const Json& json, Ground* ground);

// A closed spline repeats; an open one stops at its ends.
vec3 point_along(const PointSet& spline, double distance);
// Of unit length.
vec3 direction_along(const PointSet& spline, double distance);

// A scene's splines. Each is draped when first used, since its ground must be placed by then.
class Splines {
 public:
  Splines(const Definitions& definitions, Ground& ground) : definitions_(definitions), ground_(ground) {}

  std::shared_ptr<const PointSet> at(const Json& name) { return get(definitions_.at(name)); }
  std::vector<PointSet> all();

 private:
  std::shared_ptr<const PointSet> get(const Json& definition);

  const Definitions& definitions_;
  Ground& ground_;
  std::map<std::string, std::shared_ptr<const PointSet>> built_;
  size_t points_ = 0;
};

}  // namespace grotto
