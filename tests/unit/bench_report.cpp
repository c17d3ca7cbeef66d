#include <doctest/doctest.h>

#include "bench/report.h"
#include "support.h"

using namespace grotto;
using test::has;

namespace {

BenchReport sample_report(bool software) {
  return {.driver = {.renderer = "Some GPU", .software = software},
          .options = {.size = {640, 360}, .assignments = {"bloom.enabled=false"}},
          .measurements = {{.name = R"(a "quoted" scene)",
                            .frames = 4,
                            .wall = summarize({2, 2, 2, 6}),
                            .cpu_ms = 0.25,
                            .passes = {{"sun.cascades", "shadow", 0.75}, {"bloom.down", "post", 2.25}}}}};
}

}  // namespace

TEST_CASE("the JSON report has Google Benchmark's layout") {
  const Json json = Json::parse(report_json(sample_report(false)), "report");
  Fields context(Fields(json).require("context"));
  CHECK(context.require("gpu").string() == "Some GPU");
  CHECK(context.require("size").string() == "640x360");
  CHECK(context.items("settings").at(0).string() == "bloom.enabled=false");
  Fields run(Fields(json).items("benchmarks").at(0));
  CHECK(run.require("name").string() == R"(a "quoted" scene)");
  CHECK(run.require("time_unit").string() == "ms");
  CHECK(run.require("iterations").integer() == 4);
  CHECK(run.require("real_time").number() == 3);
  CHECK(run.require("cpu_time").number() == 0.25);
  CHECK(run.require("p50").number() == 2);
  CHECK(Fields(run.require("passes")).require("bloom.down").number() == 2.25);
}

TEST_CASE("the table gives each pass's share and says how it was timed") {
  const std::string table = report_table(sample_report(false));
  CHECK(has(table, "2.250  75.0%"));
  CHECK(has(table, "GPU timer queries"));
  CHECK(has(report_table(sample_report(true)), "glFinish"));
}
