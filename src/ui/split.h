#pragma once

#include "app/session.h"

namespace grotto::ui {

// The A/B split. A, on the left, is a second session whose settings stay as they were; B is the live one.
class Split {
 public:
  explicit Split(std::unique_ptr<Session> pinned) : pinned_(std::move(pinned)) {}

  // Draws A at B's moment from B's camera, and lays it over the left of the window.
  void draw_picture(Session& live, const std::vector<FrameTimes>& live_times);
  // The divider, with each side's cost and the settings in which the two differ.
  void draw_interface(Session& live, float free_width);
  void click(vec2 at) { pinned_->click(at); }

 private:
  // The time of all passes, averaged over half a second so that it can be read.
  struct Cost {
    void add(const std::vector<FrameTimes>& frames);

    double ms = 0;
    std::vector<double> recent;
    double refreshed_at = -1;
  };

  void follow(Session& live);
  void drag_divider(float free_width);

  std::unique_ptr<Session> pinned_;
  Cost pinned_cost_, live_cost_;
  float share_ = 0.5F;  // of the free width, which the divider lies at
  float divider_ = 0;   // in window units
};

}  // namespace grotto::ui
