#include <algorithm>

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

}  // namespace

void BenchCommand::run() {
  if (!targets.empty()) session.target.name = targets.front();
  if (const auto steps = follow_replay(session)) {
    if (targets.empty()) targets = {session.target.name};
    if (!frames_given) plan.frames = std::max(*steps - plan.warmup, 1);
  }
  for (const Path& file : {output, csv, html}) {
    if (!file.empty()) check_writable(file);
  }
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
