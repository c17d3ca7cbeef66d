#include "bench/compare.h"

#include "cli/commands.h"
#include "cli/diagnostics.h"

namespace grotto::cli {

bool CompareCommand::run() const {
  Inputs inputs;
  const Json old_report = Json::load(before, inputs);
  const Comparison comparison = compare(old_report, Json::load(after, inputs));
  fmt::print("{}", comparison_table(comparison));
  flush_standard_output();
  if (!fail_over) return true;
  const std::vector<Change> slower = comparison.slower_than(*fail_over);
  for (const Change& scene : slower) {
    print_error(
        fmt::format("{} is {:.1f}% slower; the limit is {}%", scene.name, scene.percent(), *fail_over));
  }
  return slower.empty();
}

}  // namespace grotto::cli
