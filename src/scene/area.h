#pragma once

#include <unordered_map>

#include "scene/spline.h"

namespace grotto {

// Points on the ground plane, for asking whether any is within one fixed distance.
class PointGrid {
 public:
  explicit PointGrid(float reach = 0) : reach_(reach) {}

  void add(vec2 point);
  bool any_near(vec2 point) const;

 private:
  uint64_t cell(vec2 point, ivec2 step) const;

  float reach_;
  std::unordered_map<uint64_t, std::vector<vec2>> cells_;
};

inline vec2 flat(vec3 point) { return {point.x, point.z}; }

// A region seen from above: a disc or ring, a rectangle, or a band along a spline.
class Area {
 public:
  Area(const Json& json, Splines& splines);
  explicit Area(const Bounds& bounds) : center_(flat(bounds.center())), size_(flat(bounds.size())) {}

  float square_metres() const;
  bool contains(vec2 point) const;
  // Its height is the spline's, or 0.
  vec3 pick(Random& random) const;

 private:
  void read_band(Fields& fields);

  vec2 center_{0};
  std::optional<vec2> size_;
  quat turn_{1, 0, 0, 0};
  float outer_ = 0, inner_ = 0;  // from the centre or the spline
  std::shared_ptr<const PointSet> spline_;
  PointGrid within_outer_, within_inner_;
};

}  // namespace grotto
