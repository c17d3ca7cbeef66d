#include "bench/compare.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "bench/statistics.h"

namespace grotto {
namespace {

// Clock speeds drift between runs by about this much, which nothing within a run can show.
constexpr double least_noise_share = 0.02;
constexpr double least_noise_ms = 0.002;
constexpr double standard_errors = 3;
constexpr Range time_range{0, 1e12};

struct Timing {
  std::string name;
  double ms = 0;
  std::vector<double> stretches;
};

struct Run : Timing {
  std::vector<Timing> passes;
  Json json;
};

std::vector<double> read_stretches(const Json& run, std::string_view name) {
  const auto all = run.find("stretches");
  const auto found = all ? all->find(name) : std::nullopt;
  std::vector<double> stretches;
  for (const Json& ms : found ? found->items() : std::vector<Json>())
    stretches.push_back(ms.number(time_range));
  return stretches;
}

std::vector<Run> read_runs(const Json& report) {
  std::vector<Run> runs;
  for (const Json& json : Fields(report).require("benchmarks").items()) {
    Fields fields(json);
    fields.require("time_unit").choice("time unit", {"ms"});
    Run run{{fields.require("name").string(), fields.require("real_time").number(time_range),
             read_stretches(json, "real_time")},
            {},
            json};
    for (const Json& pass : fields.members("passes")) {
      run.passes.push_back({pass.key(), pass.number(time_range), read_stretches(json, pass.key())});
    }
    runs.push_back(std::move(run));
  }
  return runs;
}

// Calls `visit` for each name of either list, with a null pointer for the list that lacks it.
template <class Item, class Visit>
void pair_by_name(const std::vector<Item>& before, const std::vector<Item>& after, Visit visit) {
  const auto named = [](const std::vector<Item>& items, const std::string& name) {
    const auto found = std::ranges::find(items, name, &Timing::name);
    return found == items.end() ? nullptr : &*found;
  };
  for (const Item& item : after) visit(named(before, item.name), &item);
  for (const Item& item : before) {
    if (named(after, item.name) == nullptr) visit(&item, nullptr);
  }
}

Change change_of(const Timing* before, const Timing* after) {
  if (before == nullptr) return {.name = after->name, .after = after->ms};
  if (after == nullptr) return {.name = before->name, .before = before->ms};
  const double scatter = standard_errors * paired_error(before->stretches, after->stretches).value_or(0);
  return {after->name, before->ms, after->ms,
          std::max({scatter, least_noise_share * before->ms, least_noise_ms})};
}

void note_differences(const Json& before, const Json& after, std::initializer_list<std::string_view> keys,
                      const std::string& owner, std::vector<std::string>& cautions) {
  for (const std::string_view key : keys) {
    const auto text = [&](const Json& json) { return json.find(key) ? json.find(key)->dump() : "not given"; };
    if (text(before) == text(after)) continue;
    cautions.push_back(
        fmt::format("{}{} differs: {} before, {} after", owner, key, text(before), text(after)));
  }
}

std::string row(const Change& change, std::string_view indent, size_t width) {
  const auto ms = [](std::optional<double> time) { return time ? fmt::format("{:.3f}", *time) : "-"; };
  const std::string start = fmt::format("{}{:<{}} {:>9} {:>9}", indent, change.name, width - indent.size(),
                                        ms(change.before), ms(change.after));
  if (!change.before || !change.after)
    return fmt::format("{} {:>17}  {}\n", start, "", change.after ? "new" : "gone");
  const char* verdict = !change.beyond_noise() ? "within noise" : change.percent() > 0 ? "slower" : "faster";
  return fmt::format("{} {:>+7.1f}% {:>8.3f}  {}\n", start, change.percent(), change.noise_ms, verdict);
}

}  // namespace

double Change::percent() const {
  return before && after ? 100 * (*after - *before) / std::max(*before, 1e-6) : 0;
}

bool Change::beyond_noise() const { return before && after && std::abs(*after - *before) > noise_ms; }

std::vector<Change> Comparison::slower_than(double percent) const {
  std::vector<Change> slower;
  for (const Scene& scene : scenes) {
    if (scene.frame.beyond_noise() && scene.frame.percent() > percent) slower.push_back(scene.frame);
  }
  return slower;
}

Comparison compare(const Json& before, const Json& after) {
  Comparison result;
  const Json old_context = Fields(before).require("context");
  const Json context = Fields(after).require("context");
  note_differences(
      old_context, context,
      {"gpu", "driver", "num_cpus", "size", "quality", "settings", "materials", "effects", "warmup"}, "",
      result.cautions);
  if (const auto software = context.find("software_renderer"); software && software->boolean()) {
    result.cautions.emplace_back(
        "on a software renderer, other work on the machine looks like a real change");
  }
  bool shared = false;
  pair_by_name(read_runs(before), read_runs(after), [&](const Run* old, const Run* now) {
    result.scenes.push_back({change_of(old, now)});
    if (old == nullptr || now == nullptr) return;
    shared = true;
    note_differences(old->json, now->json, {"camera", "iterations"}, now->name + ": ", result.cautions);
    if (!paired_error(old->stretches, now->stretches)) {
      result.cautions.push_back(now->name + ": too few frames are recorded to measure the noise");
    }
    pair_by_name(old->passes, now->passes, [&](const Timing* old_pass, const Timing* pass) {
      result.scenes.back().passes.push_back(change_of(old_pass, pass));
    });
  });
  if (!shared) throw Error({after.place().file}, "no benchmark here is also in " + before.place().file);
  return result;
}

std::string comparison_table(const Comparison& comparison) {
  size_t width = 36;
  for (const auto& scene : comparison.scenes) width = std::max(width, scene.frame.name.size());
  std::string text;
  for (const std::string& caution : comparison.cautions) text += fmt::format("Caution: {}\n", caution);
  text += fmt::format("{:<{}} {:>9} {:>9} {:>8} {:>8}\n", "Times are in ms.", width, "before", "after",
                      "change", "noise");
  for (const auto& scene : comparison.scenes) {
    text += "\n" + row(scene.frame, "", width);
    for (const Change& pass : scene.passes) text += row(pass, "  ", width);
  }
  return text;
}

}  // namespace grotto
