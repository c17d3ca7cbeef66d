#include <fmt/chrono.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <thread>

#include "bench/report.h"

namespace grotto {
namespace {

using Output = nlohmann::ordered_json;

Output context(const BenchReport& report) {
  const SessionOptions& options = report.options;
  return {{"date", fmt::format("{:%FT%T}+00:00", fmt::gmtime(std::time(nullptr)))},
          {"executable", "grotto"},
          {"version", GROTTO_VERSION},
          {"num_cpus", std::thread::hardware_concurrency()},
          {"gpu", report.driver.renderer},
          {"vendor", report.driver.vendor},
          {"driver", report.driver.version},
          {"software_renderer", report.driver.software},
          {"pass_timing", report.timing()},
          {"size", fmt::format("{}x{}", options.size.x, options.size.y)},
          {"quality", options.quality},
          {"settings", options.assignments},
          {"materials", options.target.materials},
          {"effects", std::vector<std::string>(options.effect_folders.begin(), options.effect_folders.end())},
          {"warmup", report.plan.warmup}};
}

Output stretches(const Measurement& run) {
  const auto means = [&](const auto& time_of) {
    std::vector<double> times(run.samples.size());
    std::ranges::transform(run.samples, times.begin(), time_of);
    return stretch_means(times);
  };
  Output all{{"real_time", means(&FrameSample::wall_ms)}};
  for (const PassTime& pass : run.passes) {
    all[pass.name] = means([&](const FrameSample& frame) { return frame.pass_ms(pass.name); });
  }
  return all;
}

Output benchmark(const Measurement& run, size_t index) {
  Output passes = Output::object();
  for (const PassTime& pass : run.passes) passes[pass.name] = pass.ms;
  return {{"name", run.name},
          {"family_index", index},
          {"per_family_instance_index", 0},
          {"run_name", run.name},
          {"run_type", "iteration"},
          {"repetitions", 1},
          {"repetition_index", 0},
          {"threads", 1},
          {"iterations", run.frames},
          {"real_time", run.wall.mean},
          {"cpu_time", run.cpu_ms},
          {"time_unit", "ms"},
          {"camera", run.camera},
          {"min", run.wall.min},
          {"p50", run.wall.p50},
          {"p90", run.wall.p90},
          {"p99", run.wall.p99},
          {"max", run.wall.max},
          {"gpu_time", total_ms(run.passes)},
          {"load_time", run.load_ms},
          {"triangles", run.counts.triangles},
          {"draws", run.counts.draws},
          {"dispatches", run.counts.dispatches},
          {"gpu_bytes", run.gpu_bytes},
          {"process_bytes", run.process_bytes},
          {"passes", passes},
          {"stretches", stretches(run)}};
}

}  // namespace

std::string report_json(const BenchReport& report) {
  Output benchmarks = Output::array();
  for (const Measurement& run : report.measurements) benchmarks.push_back(benchmark(run, benchmarks.size()));
  const Output document{{"context", context(report)}, {"benchmarks", benchmarks}};
  return document.dump(2, ' ', false, Output::error_handler_t::replace) + "\n";
}

}  // namespace grotto
