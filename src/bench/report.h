#pragma once

#include "bench/measure.h"
#include "bench/sweep.h"
#include "gl/context.h"

namespace grotto {

// Measurements, with all that it takes to repeat them.
struct BenchReport {
  gl::Driver driver;
  SessionOptions options;
  BenchPlan plan;
  std::optional<Sweep> sweep;
  std::vector<Measurement> measurements;  // in a sweep, each target's values in turn

  // How the passes were timed.
  const char* timing() const { return driver.software ? "the clock around glFinish" : "GPU timer queries"; }
};

// The GPU, the settings and the way of timing, in a few lines.
std::string report_heading(const BenchReport& report);
// The columns that sum up a run, and a run's figure for each.
std::vector<std::string> summary_headings();
std::vector<std::string> summary_figures(const Measurement& run);

std::string report_table(const BenchReport& report);
// In Google Benchmark's layout, so that its tools read it.
std::string report_json(const BenchReport& report);
// A row for each frame.
std::string report_csv(const BenchReport& report);
// One page that needs no other file.
std::string report_html(const BenchReport& report);

}  // namespace grotto
