#pragma once

#include "physics/collisions.h"
#include "scene/world.h"

namespace grotto::play {

constexpr float step_seconds = 1.0F / steps_per_second;
constexpr float gravity = 18;  // stronger than Earth's, or jumps feel floaty

constexpr vec3 upward(0, 1, 0);

inline vec3 level(vec3 v) { return {v.x, 0, v.z}; }
// The unit vector, or zero.
vec3 direction_of(vec3 v);
// Radians about Y, from +Z.
float heading_of(vec3 direction);
inline vec3 forward_of(float heading) { return {std::sin(heading), 0, std::cos(heading)}; }
vec3 approach(vec3 from, vec3 to, float most);
float approach(float from, float to, float most);

// Something that walks, falls or flies among the colliders: a stack of balls that walls push out, held over
// the ground by a ray, so that it takes steps in its stride.
struct Body {
  vec3 position{0};  // of its feet
  vec3 velocity{0};
  float heading = 0;
  float radius = 0.32F;
  float height = 1.7F;
  float step_height = 0.42F;
  Layers meets = layer::bodies;
  std::optional<Hit> ground;  // what it stands on, and rides with
  std::optional<Hit> wall;    // what the last move ran into

  // One step at `velocity`, which loses what points into walls. Gravity is the caller's.
  void move(const Collisions& collisions);
  // Turns toward a direction by at most `rate` radians a second.
  void face(vec3 direction, float rate);
  vec3 forward() const { return forward_of(heading); }
  Transform transform() const { return {position, glm::angleAxis(heading, vec3(0, 1, 0))}; }

 private:
  void leave_walls(const Collisions& collisions);
  void find_ground(const Collisions& collisions, float below);
};

}  // namespace grotto::play
