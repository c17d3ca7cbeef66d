#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <limits>

namespace grotto {

using glm::ivec2;
using glm::ivec3;
using glm::mat4;
using glm::quat;
using glm::vec2;
using glm::vec3;
using glm::vec4;

// Scales, then rotates, then moves.
struct Transform {
  vec3 position{0};
  quat rotation{1, 0, 0, 0};
  vec3 scale{1};

  vec3 operator*(vec3 point) const { return position + rotation * (scale * point); }
  // Exact unless an unevenly scaled parent holds a turned child, which would shear.
  Transform operator*(const Transform& child) const {
    return {*this * child.position, rotation * child.rotation, scale * child.scale};
  }
  bool operator==(const Transform&) const = default;
};

// Scene files give a rotation as degrees about X, Y and Z, applied as roll (Z), pitch (X), then yaw (Y).
inline quat rotation_from_degrees(vec3 degrees) {
  const vec3 angle = glm::radians(degrees);
  return glm::angleAxis(angle.y, vec3(0, 1, 0)) * glm::angleAxis(angle.x, vec3(1, 0, 0)) *
         glm::angleAxis(angle.z, vec3(0, 0, 1));
}

inline vec3 linear_from_srgb(vec3 c) {
  return glm::mix(glm::pow((c + 0.055F) / 1.055F, vec3(2.4F)), c / 12.92F, glm::lessThan(c, vec3(0.04045F)));
}

inline vec3 srgb_from_linear(vec3 c) {
  return glm::mix(1.055F * glm::pow(c, vec3(1 / 2.4F)) - 0.055F, c * 12.92F,
                  glm::lessThan(c, vec3(0.0031308F)));
}

struct Bounds {
  vec3 min{std::numeric_limits<float>::max()};
  vec3 max{std::numeric_limits<float>::lowest()};

  void add(vec3 point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
  }
  bool empty() const { return min.x > max.x; }
  vec3 center() const { return (min + max) * 0.5F; }
  vec3 size() const { return max - min; }
};

// PCG's output permutation (Jarzynski and Olano 2020); glsl/lib/hash.glsl gives the same numbers.
constexpr uint32_t hash(uint32_t value) {
  const uint32_t state = value * 747796405U + 2891336453U;
  const uint32_t word = ((state >> ((state >> 28U) + 4U)) ^ state) * 277803737U;
  return (word >> 22U) ^ word;
}

// The same sequence on every platform, which <random>'s distributions do not promise.
class Random {
 public:
  explicit Random(uint32_t seed) : state_(hash(seed)) {}
  uint32_t bits() { return hash(state_++); }
  float unit() { return static_cast<float>(bits() >> 8U) / 16777216.0F; }
  float between(float low, float high) { return low + (high - low) * unit(); }

 private:
  uint32_t state_;
};

}  // namespace grotto
