#pragma once

#include "bench/measure.h"
#include "gl/context.h"

namespace grotto {

// Measurements, with all that it takes to repeat them.
struct BenchReport {
  gl::Driver driver;
  SessionOptions options;
  BenchPlan plan;
  std::vector<Measurement> measurements;

  // How the passes were timed.
  const char* timing() const { return driver.software ? "the clock around glFinish" : "GPU timer queries"; }
};

std::string report_table(const BenchReport& report);
// In Google Benchmark's layout, so that its tools read it.
std::string report_json(const BenchReport& report);

}  // namespace grotto
