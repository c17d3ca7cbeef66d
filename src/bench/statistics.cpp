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

std::vector<double> stretch_means(const std::vector<double>& samples) {
  std::vector<double> means(std::min<size_t>(samples.size(), 10));
  const auto start = [&](size_t stretch) { return samples.data() + stretch * samples.size() / means.size(); };
  for (size_t i = 0; i < means.size(); ++i) means[i] = summarize({start(i), start(i + 1)}).mean;
  return means;
}

std::optional<double> paired_error(const std::vector<double>& before, const std::vector<double>& after) {
  if (before.size() != after.size() || before.size() < 3) return std::nullopt;
  // Von Neumann's variance, from neighbours, hardly grows when a real change covers only part of the tour.
  double squares = 0;
  for (size_t i = 1; i < before.size(); ++i) {
    squares += std::pow((after[i] - before[i]) - (after[i - 1] - before[i - 1]), 2);
  }
  const auto count = static_cast<double>(before.size());
  return std::sqrt(squares / (2 * (count - 1)) / count);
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
