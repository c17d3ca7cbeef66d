#include <doctest/doctest.h>

#include "bench/compare.h"
#include "bench/report.h"
#include "support.h"

using namespace grotto;
using test::has;

namespace {

// A scene with one pass, which takes half of each frame.
BenchReport report_of(const std::vector<double>& frames, const std::string& pass = "bloom.down") {
  Measurement run{.name = "pond", .frames = static_cast<int>(frames.size()), .wall = summarize(frames)};
  run.passes = {{pass, "post", run.wall.mean / 2}};
  for (const double ms : frames) run.samples.push_back({ms, 0, {{pass, "post", ms / 2}}});
  return {.driver = {.renderer = "Some GPU"}, .measurements = {run}};
}

Comparison compared(const BenchReport& before, const BenchReport& after) {
  return compare(Json::parse(report_json(before), "old.json"), Json::parse(report_json(after), "new.json"));
}

}  // namespace

TEST_CASE("a steady change shows, however much the views of a tour differ") {
  const Comparison result = compared(report_of({2, 9, 3, 8, 3}), report_of({2.5, 9.5, 3.5, 8.5, 3.5}));
  CHECK(result.cautions.empty());
  CHECK(result.scenes.at(0).frame.percent() == doctest::Approx(10));
  CHECK(result.scenes.at(0).passes.at(0).beyond_noise());
  CHECK(result.slower_than(9).size() == 1);
  CHECK(result.slower_than(11).empty());
  CHECK(has(comparison_table(result), "slower"));
}

TEST_CASE("the same change in the mean is noise when one stall makes it") {
  const Comparison result = compared(report_of({5, 5, 5, 5, 5}), report_of({5, 5, 7.5, 5, 5}));
  CHECK(result.scenes.at(0).frame.percent() == doctest::Approx(10));
  CHECK(result.slower_than(0).empty());
  CHECK(has(comparison_table(result), "within noise"));
}

TEST_CASE("neither a speed-up nor a drift of one percent fails") {
  const Comparison faster = compared(report_of({5, 5, 5}), report_of({3, 3, 3}));
  CHECK(faster.slower_than(0).empty());
  CHECK(has(comparison_table(faster), "faster"));
  CHECK(compared(report_of({5, 5, 5}), report_of({5.05, 5.05, 5.05})).slower_than(0).empty());
}

TEST_CASE("another GPU, other settings, too few frames and lone passes are all pointed out") {
  BenchReport after = report_of({5}, "ssr.trace");
  after.driver.renderer = "Other GPU";
  after.driver.software = true;
  after.options.assignments = {"ssr.enabled=true"};
  const std::string table = comparison_table(compared(report_of({5}), after));
  CHECK(has(table, R"(gpu differs: "Some GPU" before, "Other GPU" after)"));
  for (const char* part : {"settings differs", "other work", "too few frames", " new\n", " gone\n"})
    CHECK(has(table, part));
}

TEST_CASE("reports with no scene in common are refused") {
  BenchReport after = report_of({5});
  after.measurements[0].name = "cave";
  CHECK(has(test::error_of([&] { compared(report_of({5}), after); }), "also in old.json"));
}
