#pragma once

#include "app/session.h"
#include "bench/statistics.h"

namespace grotto {

struct BenchPlan {
  int frames = 300;
  int warmup = 30;
};

struct FrameSample {
  double wall_ms = 0;
  double cpu_ms = 0;
  std::vector<PassTime> passes;

  // 0 if the frame skipped the pass.
  double pass_ms(const std::string& name) const;
};

// One target's run. Times are in milliseconds.
struct Measurement {
  std::string name;  // the target, or TARGET/PATH=VALUE in a sweep
  std::string target;
  std::string camera;  // "tour", or the name of the camera that stood still
  int frames = 0;
  Statistics wall;
  double cpu_ms = 0;  // submitting a frame, without waiting for it
  std::vector<PassTime> passes;
  std::vector<FrameSample> samples;
  Image thumbnail;  // of the last timed frame
  FrameCounts counts;
  size_t gpu_bytes = 0;
  size_t process_bytes = 0;
  double load_ms = 0;  // until the first frame is finished
  std::vector<std::string> warnings;
};

// Draws off screen, one simulation step a frame. Without a named camera, the frames cover the whole tour.
Measurement measure(const SessionOptions& options, const BenchPlan& plan);

}  // namespace grotto
