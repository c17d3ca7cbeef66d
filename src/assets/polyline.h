#pragma once

#include <optional>
#include <vector>

#include "assets/shape.h"

namespace grotto {

// Values spaced evenly from 0 to 1, with straight lines between them.
struct Profile {
  std::vector<float> values;

  float at(float t) const;
  float peak() const;
};

// One length or an array of them.
Profile read_profile(Fields& fields, const Key& key, Profile fallback);
// One length for both axes, or two.
vec2 read_pair(Fields& fields, const Key& key, float fallback);

struct Polyline {
  struct Nearest {
    vec3 point{0};
    float distance = 0;
    float t = 0;  // share of the length
  };

  explicit Polyline(std::vector<vec3> corners);
  float length() const { return distances.back(); }
  // `t` is a share of the length.
  vec3 at(float t) const;
  vec3 direction(float t) const;
  Polyline resampled(int segments) const;
  // `axes` has a 0 for each axis that does not count toward the distance.
  Nearest nearest(vec3 point, vec3 axes = vec3(1)) const;

  std::vector<vec3> points;
  std::vector<float> distances;  // of each point from the start
  Bounds bounds;
  int segments_wanted;  // enough to show its bends
};

// From "spline", or from "points", which are joined by a smooth curve unless "straight" is set.
std::optional<Polyline> read_polyline(Fields& fields, const ShapeLookup& lookup);
Polyline require_polyline(Fields& fields, const ShapeLookup& lookup);

}  // namespace grotto
