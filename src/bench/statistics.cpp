#include "bench/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace grotto {

Statistics summarize(std::vector<double> samples) {
  if (samples.empty()) return {};
  std::ranges::sort(samples);
  const auto percentile = [&](double share) {
    const double rank = share * static_cast<double>(samples.size() - 1);
    const auto below = static_cast<size_t>(rank);
    return std::lerp(samples[below], samples[std::min(below + 1, samples.size() - 1)],
                     rank - std::floor(rank));
  };
  return {.mean = std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size()),
          .min = samples.front(),
          .p50 = percentile(0.5),
          .p90 = percentile(0.9),
          .p99 = percentile(0.99),
          .max = samples.back()};
}

std::vector<PassTime> mean_pass_times(const std::vector<FrameTimes>& frames) {
  std::vector<PassTime> means;
  for (const FrameTimes& frame : frames) {
    auto next = means.begin();
    for (const PassTime& pass : frame.passes) {
      auto mean = std::ranges::find(means, pass.name, &PassTime::name);
      if (mean == means.end()) mean = means.insert(next, {pass.name, pass.stage});
      mean->ms += pass.ms / static_cast<double>(frames.size());
      next = mean + 1;
    }
  }
  return means;
}

double total_ms(const std::vector<PassTime>& passes) {
  double total = 0;
  for (const PassTime& pass : passes) total += pass.ms;
  return total;
}

}  // namespace grotto
