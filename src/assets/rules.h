#pragma once

#include <array>
#include <optional>

#include "assets/noise.h"
#include "assets/polyline.h"
#include "assets/shape_node.h"

namespace grotto {

// Values for some of the four paint channels.
struct Paint {
  vec4 value{0};
  vec4 given{0};  // 1 for each channel that has a value

  vec4 over(vec4 under, float weight) const { return glm::mix(under, value, given * weight); }
};

Paint read_paint(Fields& fields);

// What a rule or a step lays on a vertex.
struct Coat {
  std::optional<vec3> color;
  vec3 tint{1};
  Paint paint;

  void apply(Vertex& vertex, float weight) const;
};

Coat read_coat(Fields& fields);

// Eases from 0 at `from` to 1 at `to`, which may be the lower. A step when they are equal.
float ease(float from, float to, float value);

// A weight from 0 to 1 for each place on a surface: the product of its conditions.
class Mask {
 public:
  Mask() = default;
  Mask(Fields& fields, uint32_t seed, const ShapeLookup& lookup);
  // From the object under "where"; 1 everywhere without it.
  static Mask where(Fields& parent, uint32_t seed, const ShapeLookup& lookup);

  float at(vec3 position, vec3 normal) const;

 private:
  enum Measure { X, Y, Z, Up, Radial, Distance, MeasureCount };

  float measure(Measure which, vec3 position, vec3 normal) const;

  std::array<std::vector<float>, MeasureCount> ramps_;
  vec3 center_{0};
  std::optional<Polyline> line_;
  Noise wobble_;
  Noise patches_;
  float cover_ = 0.5F;
  float softness_ = 0.2F;
  float amount_ = 1;
};

}  // namespace grotto
