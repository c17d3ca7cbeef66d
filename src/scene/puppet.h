#pragma once

#include <optional>
#include <string>

#include "scene/follow.h"

namespace grotto {

// A movable object while a game moves it, in place of its settings, spin and spline.
struct Puppet {
  Transform transform;  // in the world
  Progress progress;    // drives its gait
  std::optional<vec3> gaze;
  Stances stances;
  bool shown = true;  // hiding it takes its lights and emitters away too
  float stride = 1;   // the creature's, in metres

  // Advances the gait by one step at `velocity`. The gait is in full swing at `full_speed`.
  void walk(vec3 velocity, float seconds, float full_speed = 1);
  // Eases a stance in or out, over a fifth of a second.
  void lean(const std::string& stance, bool in, float seconds);
  // Sets `between` to a `share` of the way from `before` to this, for frames between steps.
  void blend(const Puppet& before, float share, Puppet& between) const;
};

}  // namespace grotto
