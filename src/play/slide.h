#pragma once

#include "physics/collisions.h"

namespace grotto::play {

// A point that keeps to floors and walls, and takes their corners. It passes through grates.
class Slide {
 public:
  struct Probe {
    vec3 from{0}, to{0};
  };

  Slide() = default;
  explicit Slide(const Hit& start) : surface_(start) {}
  // Not a ceiling or a grate. A grate that is also solid is a barrier, which it neither passes nor climbs.
  static bool can_take(const Hit& surface, const Collisions& collisions);

  // Keeps its place on a platform. Call it once a step.
  void ride(const Collisions& collisions);
  // The direction on the surface for a level one: into a wall is up it, and away from it is down. For as long
  // as the wish is held, it bends with each corner between two walls.
  vec3 course(vec3 wish);
  // `step` lies in the surface and is a few centimetres long. Returns whether it moved.
  bool move(vec3 step, const Collisions& collisions);

  const Hit& surface() const { return surface_; }
  // The rays of the moves since `ride`.
  const std::vector<Probe>& probes() const { return probes_; }

 private:
  std::optional<Hit> find_next(vec3 step, const Collisions& collisions);
  std::optional<Hit> probe(vec3 from, vec3 to, const Collisions& collisions);
  void settle(const Hit& next);

  Hit surface_;
  quat bend_{1, 0, 0, 0};
  std::vector<Probe> probes_;
};

}  // namespace grotto::play
