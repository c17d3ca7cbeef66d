#include <fmt/format.h>

#include <algorithm>

#include "bench/report.h"

namespace grotto {
namespace {

std::string heading(const BenchReport& report) {
  const SessionOptions& options = report.options;
  std::string text = fmt::format("{}, OpenGL {}\n{}x{}, {} quality, {} frames after {} of warm-up\n",
                                 report.driver.renderer, report.driver.version, options.size.x,
                                 options.size.y, options.quality, report.plan.frames, report.plan.warmup);
  if (!options.assignments.empty()) text += fmt::format("With {}\n", fmt::join(options.assignments, ", "));
  return text + fmt::format("Times are in ms. Passes are timed by {}{}.\n", report.timing(),
                            report.driver.software ? ", since this is a software renderer" : "");
}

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

std::string summary_rows(const std::vector<Measurement>& runs) {
  constexpr auto row = "{:<{}} {:>9} {:>9} {:>9} {:>8} {:>10} {:>6} {:>7} {:>7} {:>7}\n";
  const auto ms = [](double time) { return fmt::format("{:.3f}", time); };
  size_t width = 6;
  for (const Measurement& run : runs) width = std::max(width, run.name.size());
  std::string text = "\n" + fmt::format(row, "target", width, "mean", "median", "p99", "CPU", "triangles",
                                        "draws", "GPU MB", "RAM MB", "load");
  for (const Measurement& run : runs) {
    text += fmt::format(row, run.name, width, ms(run.wall.mean), ms(run.wall.p50), ms(run.wall.p99),
                        ms(run.cpu_ms), run.counts.triangles, run.counts.draws, run.gpu_bytes / 1'000'000,
                        run.process_bytes / 1'000'000, static_cast<int>(run.load_ms));
  }
  return text;
}

}  // namespace

std::string report_table(const BenchReport& report) {
  std::string text = heading(report);
  for (const Measurement& run : report.measurements) text += pass_rows(run);
  return text + summary_rows(report.measurements);
}

}  // namespace grotto
