#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/report.h"

namespace grotto {
namespace {

std::string pass_rows(const Measurement& run) {
  const double total = total_ms(run.passes);
  std::string text = fmt::format("\n{:<46} {:>9} {:>6}\n",
                                 fmt::format("{} (camera: {})", run.name, run.camera), "time", "share");
  for (const PassTime& pass : run.passes) {
    text += fmt::format("  {:<9} {:<34} {:>9.3f} {:>5.1f}%\n", pass.stage, pass.name, pass.ms,
                        total > 0 ? 100 * pass.ms / total : 0);
  }
  return text + fmt::format("  {:<44} {:>9.3f}\n", "all passes", total);
}

std::string summary_rows(const BenchReport& report) {
  size_t width = 6;
  for (const Measurement& run : report.measurements) width = std::max(width, run.name.size());
  std::string text = fmt::format("\n{:<{}} {:>9}\n", "target", width, fmt::join(summary_headings(), " "));
  for (const Measurement& run : report.measurements) {
    text += fmt::format("{:<{}} {:>9}\n", run.name, width, fmt::join(summary_figures(run), " "));
  }
  return text;
}

std::string sweep_plot(const std::vector<Measurement>& runs) {
  constexpr int columns = 50;
  double longest = 1e-9;
  for (const Measurement& run : runs) longest = std::max(longest, run.wall.mean);
  std::string text = "\n";
  for (const Measurement& run : runs) {
    const std::string bar(std::lround(columns * run.wall.mean / longest), '#');
    text += fmt::format("{:<{}} {:>9.3f}  {}\n", bar, columns, run.wall.mean, run.name);
  }
  return text;
}

}  // namespace

std::string report_heading(const BenchReport& report) {
  const SessionOptions& options = report.options;
  std::string text = fmt::format("{}, OpenGL {}\n{}x{}, {} quality, {} frames after {} of warm-up\n",
                                 report.driver.renderer, report.driver.version, options.size.x,
                                 options.size.y, options.quality, report.plan.frames, report.plan.warmup);
  if (!options.assignments.empty()) text += fmt::format("With {}\n", fmt::join(options.assignments, ", "));
  return text + fmt::format("Times are in ms. Passes are timed by {}{}.\n", report.timing(),
                            report.driver.software ? ", since this is a software renderer" : "");
}

std::vector<std::string> summary_headings() {
  return {"mean", "median", "p99", "CPU", "triangles", "draws", "GPU MB", "RAM MB", "load"};
}

std::vector<std::string> summary_figures(const Measurement& run) {
  const auto ms = [](double time) { return fmt::format("{:.3f}", time); };
  return {ms(run.wall.mean),
          ms(run.wall.p50),
          ms(run.wall.p99),
          ms(run.cpu_ms),
          std::to_string(run.counts.triangles),
          std::to_string(run.counts.draws),
          std::to_string(run.gpu_bytes / 1'000'000),
          std::to_string(run.process_bytes / 1'000'000),
          fmt::format("{:.0f}", run.load_ms)};
}

std::string report_table(const BenchReport& report) {
  std::string text = report_heading(report);
  for (const Measurement& run : report.measurements) text += pass_rows(run);
  return text + summary_rows(report) + (report.sweep ? sweep_plot(report.measurements) : "");
}

}  // namespace grotto
