#pragma once

#include <memory>
#include <vector>

#include "base/math.h"

namespace grotto {

// Convex bodies that tumble on fixed triangles, by Bullet. The same calls give the same motion.
class RigidBodies {
 public:
  // Three corners to a triangle.
  explicit RigidBodies(const std::vector<vec3>& ground);
  ~RigidBodies();

  // A body round `points`, which are in the world. Bodies are numbered from 0 as they are added.
  void add(const std::vector<vec3>& points, vec3 velocity, vec3 spin);
  void step(float seconds);
  // What has moved the body since it was added, carried on by `ahead` seconds.
  Transform displacement(size_t body, float ahead) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace grotto
