#include <fmt/format.h>

#include <algorithm>

#include "bench/html.h"
#include "bench/report.h"

namespace grotto {
namespace {

using html::escape;

constexpr std::string_view page_start = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Grotto benchmark</title>
<style>
body { max-width: 1040px; margin: 2em auto; padding: 0 1em; background: #0d1014; color: #e6ebf0;
       font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
section { margin: 1.2em 0; padding: 1.2em; border-radius: 10px; background: #1a1f26; overflow-x: auto }
h2 { margin: 0 0 .5em; font-size: 1.2em }
p { color: #8f9ba8; white-space: pre-line }
a { color: #54d6ba; text-decoration: none }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal }
th, td { padding: .25em .5em; text-align: right; border-bottom: 1px solid #252c35 }
th { color: #8f9ba8; font-weight: normal }
th:first-child, td:first-child { text-align: left }
.pair { display: grid; grid-template-columns: 3fr 5fr; gap: 1em; align-items: center; margin-bottom: 1em }
img { width: 100%; border-radius: 6px }
svg { display: block; width: 100%; font-size: 13px }
.bars { min-width: 700px }
text { fill: currentColor }
polyline { fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linejoin: round }
rect { fill: #54d6ba }
.grid { stroke: #323b47 }
.end { text-anchor: end }
.muted { color: #8f9ba8 }
.gpu { color: #54d6ba }
.cpu { color: #f4be62 }
</style>
<h1>Grotto benchmark</h1>
)";

std::string summary(const std::vector<Measurement>& runs) {
  std::string table =
      fmt::format("<section><table>\n<tr><th>target<th>{}\n", fmt::join(summary_headings(), "<th>"));
  for (size_t i = 0; i < runs.size(); ++i) {
    table += fmt::format("<tr><td><a href=\"#run{}\">{}</a><td>{}\n", i, escape(runs[i].name),
                         fmt::join(summary_figures(runs[i]), "<td>"));
  }
  return table + "</table></section>\n";
}

std::string sweep_sections(const Sweep& sweep, const std::vector<Measurement>& runs) {
  std::string sections;
  const size_t count = sweep.values.size();
  for (size_t first = 0; first + count <= runs.size(); first += count) {
    std::vector<html::Bar> bars;
    for (size_t i = 0; i < count; ++i) {
      const double ms = runs[first + i].wall.mean;
      bars.push_back({sweep.values[i], ms, fmt::format("{:.2f}x", ms / runs[first].wall.mean)});
    }
    sections += fmt::format("<section><h2>{}: mean frame time by {}</h2>\n{}</section>\n",
                            escape(runs[first].target), escape(sweep.path), html::bar_plot(bars));
  }
  return sections;
}

std::string frame_plot(const Measurement& run) {
  std::vector<html::Line> lines{{"Wall", "wall"}, {"All passes", "gpu"}, {"CPU", "cpu"}};
  for (const FrameSample& frame : run.samples) {
    lines[0].ms.push_back(frame.wall_ms);
    lines[1].ms.push_back(total_ms(frame.passes));
    lines[2].ms.push_back(frame.cpu_ms);
  }
  return html::line_plot(lines);
}

std::string pass_plot(const Measurement& run) {
  const double total = std::max(total_ms(run.passes), 1e-9);
  std::vector<html::Bar> bars;
  bars.reserve(run.passes.size());
  for (const PassTime& pass : run.passes) {
    bars.push_back({pass.name, pass.ms, fmt::format("{:.1f}%, {}", 100 * pass.ms / total, pass.stage)});
  }
  return html::bar_plot(bars);
}

}  // namespace

std::string report_html(const BenchReport& report) {
  const std::vector<Measurement>& runs = report.measurements;
  std::string page =
      fmt::format("{}<p>{}</p>\n{}", page_start, escape(report_heading(report)), summary(runs));
  if (report.sweep) page += sweep_sections(*report.sweep, runs);
  for (size_t i = 0; i < runs.size(); ++i) {
    page +=
        fmt::format(R"(<section id="run{}"><h2>{} <small class="muted">camera: {}</small></h2>)"
                    R"(<div class="pair">{}{}</div>{}</section>)",
                    i, escape(runs[i].name), escape(runs[i].camera),
                    html::image(runs[i].thumbnail, runs[i].name), frame_plot(runs[i]), pass_plot(runs[i]));
  }
  return page + "\n</html>\n";
}

}  // namespace grotto
