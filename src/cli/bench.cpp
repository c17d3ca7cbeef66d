#include "bench/report.h"
#include "cli/commands.h"
#include "cli/diagnostics.h"

namespace grotto::cli {
namespace {

struct Job {
  std::string name;
  SessionOptions options;
};

std::vector<Job> jobs_of(const BenchCommand& command) {
  std::vector<std::string> targets = command.targets;
  if (targets.empty()) {
    for (const SceneSummary& scene : list_scenes(home_folder())) targets.push_back(scene.name);
  }
  std::vector<Job> jobs;
  SessionOptions options = command.session;
  for (const std::string& target : targets) {
    options.target.name = target;
    if (!command.sweep) {
      jobs.push_back({target, options});
      continue;
    }
    command.sweep->check(options);
    for (const std::string& value : command.sweep->values) {
      const std::string assignment = fmt::format("{}={}", command.sweep->path, value);
      jobs.push_back({fmt::format("{}/{}", target, assignment), options});
      jobs.back().options.assignments.push_back(assignment);
    }
  }
  return jobs;
}

// A mistyped folder should not cost a whole run.
void check_folder_of(const Path& file) {
  if (file.empty() || is_directory(absolute(file).parent_path())) return;
  throw Error({file}, "cannot write: its folder does not exist");
}

}  // namespace

void BenchCommand::run() const {
  for (const Path& file : {output, csv, html}) check_folder_of(file);
  const std::vector<Job> jobs = jobs_of(*this);
  const gl::HeadlessContext context;
  BenchReport report{gl::driver(), session, plan, sweep};
  for (const Job& job : jobs) {
    fmt::print(stderr, "[{}/{}] timing {}\n", report.measurements.size() + 1, jobs.size(), job.name);
    Measurement& result = report.measurements.emplace_back(measure(job.options, plan));
    result.name = job.name;
    print_warnings(result.warnings);
  }
  fmt::print("{}", report_table(report));
  if (!output.empty()) write_file(output, report_json(report));
  if (!csv.empty()) write_file(csv, report_csv(report));
  if (!html.empty()) write_file(html, report_html(report));
}

}  // namespace grotto::cli
