#pragma once

#include "base/json.h"
#include "physics/collisions.h"
#include "play/input.h"
#include "scene/world.h"

namespace grotto::play {

// Follows the player from behind, or from one side. Only the player's input turns it.
class PlayCamera {
 public:
  enum class Mode { Follow, Side };

  void read(const Json& json);
  void turn(ivec2 look);
  // The next `follow` jumps into place.
  void cut() { cut_ = true; }
  // Once a step, after the player has moved.
  void follow(vec3 feet, vec3 velocity, const Collisions& collisions);

  vec3 forward() const;  // level
  vec3 right() const { return glm::cross(forward(), vec3(0, 1, 0)); }
  vec3 aim() const;  // with the pitch
  // `share` of the way from the last step to this one.
  Camera view(float share = 1) const;

  Mode mode = Mode::Follow;
  float heading = 0;  // radians about Y, from +Z
  float pitch = -0.2F;
  float distance = 4;   // 0 is first person
  float height = 1.5F;  // of the point that it looks at, over the player's feet
  float fov = 55;
  float crouch = 0;  // the share of `height` that it has sunk by
  float zoom = 0;    // 1 looks through the player's eyes, with `zoomed_fov`
  float zoomed_fov = 22;
  std::optional<float> ceiling;  // a height to stay under

 private:
  bool cut_ = true;
  float fixed_heading_ = glm::pi<float>();  // from the side
  vec3 pivot_{0};
  float reach_ = 0;
  float ducking_ = 0, last_ceiling_ = 0;
  Camera before_, now_;
};

}  // namespace grotto::play
