#pragma once

#include <vector>

#include "scene/follow.h"

namespace grotto {

// One rhythm of a creature's part.
struct Oscillation {
  enum class Wave { Sine, Kick, Hop, Pulse, Hold };
  enum class Drive { Stride, Time, Rest };

  vec3 rotate{0};
  vec3 move{0};
  vec3 grow{0};
  float rate = 1;  // cycles a stride, or a second
  float phase = 0;
  Wave wave = Wave::Sine;
  Drive drive = Drive::Stride;
  std::vector<std::string> when, unless;  // stances
};

// Where a creature's part hinges and how it moves. All is in the space of the creature at rest.
struct Joint {
  vec3 pivot{0};
  std::vector<Oscillation> motion;
  float gaze_limit = 0;  // degrees

  // Reads "pivot", "motion" and "gaze".
  static Joint read(Fields& fields, vec3 default_pivot);
  // The other of a left and right pair, `delay` cycles behind in its stride.
  Joint mirrored(float delay) const;
  // Relative to `parent`. `gaze` is in the space that `parent` is in.
  Transform at(double time, const Progress& progress, const Transform& parent, vec3 gaze) const;
};

}  // namespace grotto
