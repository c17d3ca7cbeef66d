#include <fmt/core.h>

#include <algorithm>

#include "bench/report.h"

namespace grotto {
namespace {

// A spreadsheet would run a cell that starts like a formula, so an apostrophe marks it as text.
std::string cell(std::string_view text) {
  std::string quoted = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::vector<std::string> pass_names(const BenchReport& report) {
  std::vector<std::string> names;
  for (const Measurement& run : report.measurements) {
    for (const PassTime& pass : run.passes) {
      if (std::ranges::count(names, pass.name) == 0) names.push_back(pass.name);
    }
  }
  return names;
}

}  // namespace

std::string report_csv(const BenchReport& report) {
  const std::vector<std::string> passes = pass_names(report);
  std::string text = "name,frame,wall_ms,cpu_ms,gpu_ms";
  for (const std::string& pass : passes) text += "," + cell(pass);
  text += '\n';
  for (const Measurement& run : report.measurements) {
    for (size_t i = 0; i < run.samples.size(); ++i) {
      const FrameSample& frame = run.samples[i];
      text += fmt::format("{},{},{:.4f},{:.4f},{:.4f}", cell(run.name), i, frame.wall_ms, frame.cpu_ms,
                          total_ms(frame.passes));
      for (const std::string& pass : passes) text += fmt::format(",{:.4f}", frame.pass_ms(pass));
      text += '\n';
    }
  }
  return text;
}

}  // namespace grotto
