#pragma once

#include <deque>

#include "app/session.h"

namespace grotto::ui {

// The frame-time plot and each pass's time. Passes are timed only while it is shown.
class TimingTab {
 public:
  void add(const std::vector<FrameTimes>& frames);
  void draw(Session& session);

 private:
  void record(Session& session);

  std::deque<float> frame_ms_;
  std::deque<float> gpu_ms_;
  // Numbers are averaged over half a second, which keeps them still enough to read.
  std::vector<FrameTimes> recent_;
  double refreshed_at_ = 0;
  std::vector<PassTime> passes_;
  FrameCounts counts_;
  double mean_frame_ms_ = 0;
};

}  // namespace grotto::ui
