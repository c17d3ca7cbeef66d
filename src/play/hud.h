#pragma once

#include <string>
#include <vector>

#include "base/math.h"

namespace grotto::play {

// What a game has to tell the player, beside its missions. Rules fill it anew each step; the window draws it.
struct Hud {
  enum class Tone { Plain, Good, Warning, Danger };

  // A bar, such as breath or stamina.
  struct Meter {
    std::string label;
    float fill = 1;
    Tone tone = Tone::Plain;
  };

  // A key and what it does.
  struct Prompt {
    std::string key;
    std::string text;
    float ready = 1;  // under 1 while it recharges or is blocked
  };

  // A sign over a place in the world.
  struct Marker {
    enum class Kind { Goal, Watcher };
    Kind kind = Kind::Goal;
    vec3 position{0};
    std::string text;
    float fill = 0;  // of the ring round a watcher
    Tone tone = Tone::Plain;
  };

  // A debug line in the world.
  struct Line {
    vec3 from{0}, to{0};
    Tone tone = Tone::Plain;
  };

  vec3 player{0};  // from which the distances to goals are measured
  std::vector<Meter> meters;
  std::vector<Prompt> prompts;    // what can be done here and now
  std::vector<Prompt> abilities;  // always shown
  std::vector<Marker> markers;
  std::vector<Line> lines;
  std::string status;  // a word or two on the player's state
  Tone status_tone = Tone::Plain;
  std::string notice;  // a passing message; keep it set for as long as it should show
  float scope = 0;     // how far a pair of binoculars is raised
};

}  // namespace grotto::play
