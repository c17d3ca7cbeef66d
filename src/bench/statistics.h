#pragma once

#include <vector>

#include "render/readout.h"

namespace grotto {

struct Statistics {
  double mean = 0;
  double min = 0;
  double p50 = 0;
  double p90 = 0;
  double p99 = 0;
  double max = 0;
};

// Percentiles are linear between the nearest two samples. All zero without samples.
Statistics summarize(std::vector<double> samples);

// Each pass's mean time a frame, in the order run. A pass adds nothing for the frames that skip it, so the
// means add up to the mean frame.
std::vector<PassTime> mean_pass_times(const std::vector<FrameTimes>& frames);
double total_ms(const std::vector<PassTime>& passes);

}  // namespace grotto
