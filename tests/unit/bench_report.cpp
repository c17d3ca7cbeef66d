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

TEST_CASE("the CSV has a row a frame, in which a name stays text") {
  BenchReport report = sample_report(false);
  Measurement& run = report.measurements[0];
  run.name = R"(=SUM(A1), "so")";
  run.samples = {{2, 0.5, {{"bloom.down", "post", 1}, {"bloom.down", "post", 0.25}}}, {6, 0.25, {}}};
  CHECK(report_csv(report) == R"(name,frame,wall_ms,cpu_ms,gpu_ms,"sun.cascades","bloom.down"
"'=SUM(A1), ""so""",0,2.0000,0.5000,1.2500,0.0000,1.2500
"'=SUM(A1), ""so""",1,6.0000,0.2500,0.0000,0.0000,0.0000
)");
}

TEST_CASE("the HTML report shows markup in any name as text") {
  const std::string markup = "<b>\"&";
  BenchReport report = sample_report(false);
  report.driver.renderer = markup;
  report.options.assignments = {markup};
  report.sweep = {markup, {markup}};
  Measurement& run = report.measurements[0];
  run.name = run.target = run.camera = run.passes[0].name = markup;
  run.thumbnail = {.width = 1, .height = 1, .bytes = {9, 9, 9, 255}};
  const std::string page = report_html(report);
  CHECK(has(page, "&#60;b&#62;&#34;&#38;"));
  CHECK_FALSE(has(page, "<b>"));
}

TEST_CASE("a sweep splits at commas outside brackets and quotes") {
  const auto sweep = Sweep::parse(R"(a.b=1, [2,[3,4]],"5,6")");
  REQUIRE(sweep);
  CHECK(sweep->path == "a.b");
  CHECK(sweep->values == std::vector<std::string>{"1", "[2,[3,4]]", R"("5,6")"});
  for (const char* bad : {"a.b", "=1,2", "a.b=", "a.b=1,,2", "a.b=1,1"}) CHECK_FALSE(Sweep::parse(bad));
}
