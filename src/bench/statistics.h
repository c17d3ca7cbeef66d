#pragma once

#include <optional>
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

// The means of ten equal stretches of a run, or of each sample where there are fewer.
std::vector<double> stretch_means(const std::vector<double>& samples);
// The standard error of the difference between two runs' means, from their stretches. Each stretch is set
// against the same one of the other run, so that a tour's cheap and dear views do not count as noise.
std::optional<double> paired_error(const std::vector<double>& before, const std::vector<double>& after);

// Each pass's mean time a frame, in the order run. A pass adds nothing for the frames that skip it, so the
// means add up to the mean frame.
std::vector<PassTime> mean_pass_times(const std::vector<FrameTimes>& frames);
double total_ms(const std::vector<PassTime>& passes);

}  // namespace grotto
