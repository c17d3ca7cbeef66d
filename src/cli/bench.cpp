#include "bench/report.h"
#include "cli/commands.h"
#include "cli/diagnostics.h"

namespace grotto::cli {

void BenchCommand::run() const {
  std::vector<std::string> names = targets;
  if (names.empty()) {
    for (const SceneSummary& scene : list_scenes(home_folder())) names.push_back(scene.name);
  }
  const gl::HeadlessContext context;
  BenchReport report{gl::driver(), session, plan};
  SessionOptions options = session;
  for (const std::string& name : names) {
    fmt::print(stderr, "[{}/{}] timing {}\n", report.measurements.size() + 1, names.size(), name);
    options.target.name = name;
    report.measurements.push_back(measure(options, plan));
    print_warnings(report.measurements.back().warnings);
  }
  fmt::print("{}", report_table(report));
  if (!output.empty()) write_file(output, report_json(report));
}

}  // namespace grotto::cli
