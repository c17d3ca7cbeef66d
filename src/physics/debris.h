#pragma once

#include "physics/rigid_bodies.h"
#include "scene/world.h"

namespace grotto {

// Breaks a scene's breakable objects, drops their shards, and frees them once they have faded.
class Debris {
 public:
  explicit Debris(const World& world) : world_(world), wrecks_(world.breakables.size()) {}

  // Breaks the first whole object that the ray meets within `reach` metres.
  void strike(vec3 origin, vec3 direction, float reach, double time);
  // One fixed step, which ends at `time`.
  void step(double time, float seconds);
  // Hides what is broken, and places and fades its shards.
  void apply(double time, Pose& pose) const;
  void mend_all();
  size_t body_count() const;

 private:
  struct Wreck {
    std::optional<double> broke_at;
    double stepped_to = 0;
    std::unique_ptr<RigidBodies> shards;
  };

  void shatter(size_t index, vec3 push, double time);

  const World& world_;
  std::vector<Wreck> wrecks_;
};

}  // namespace grotto
