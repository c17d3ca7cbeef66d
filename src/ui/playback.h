#pragma once

#include <algorithm>

#include "app/session.h"

namespace grotto::ui {

// How the scene's clock follows the real one.
struct Playback {
  static constexpr Range speeds{1.0 / 16, 4};
  // After a stall the scene falls behind, since catching up would make the next frame slow as well.
  static constexpr double longest_frame = 0.1;

  bool paused = false;
  double speed = 1;

  void run(Session& session, double real_seconds) const {
    if (!paused) session.advance(std::min(real_seconds, longest_frame) * speed);
  }
  void step(Session& session) {
    paused = true;
    session.advance(1.0 / steps_per_second);
  }
  void scale_speed(double factor) { speed = std::clamp(speed * factor, speeds.min, speeds.max); }
};

}  // namespace grotto::ui
