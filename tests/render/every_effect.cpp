#include <algorithm>
#include <array>

#include "app/lesson_steps.h"
#include "workshop.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// GROTTO_EFFECTS="water rain" narrows a run to those effects.
std::vector<std::string> effect_names() {
  const char* wanted = std::getenv("GROTTO_EFFECTS");
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(source_dir / "glsl/effects")) {
    const std::string name = entry.path().filename();
    if (wanted == nullptr || has(" " + std::string(wanted) + " ", " " + name + " ")) names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

// The effect's own settings, those of materials that stack it, and the first item of each of its lists.
std::vector<const Setting*> settings_of(const Param& param, const Settings& settings, bool first_only) {
  std::vector<const Setting*> found;
  for (const Setting& setting : settings.all()) {
    if (&setting.param() == &param && (!first_only || found.empty())) found.push_back(&setting);
  }
  return found;
}

std::vector<Value> extremes(const Param& param) {
  if (param.type == ParamType::Bool) return {Value::of(0), Value::of(1)};
  if (param.color && param.type != ParamType::Texture) return {{glm::dvec4(0)}, {glm::dvec4(1)}};
  if (!param.range || param.type == ParamType::Event) return {};
  const Range range = *param.range;
  if (param.type == ParamType::Curve)
    return {{.keys = {{0, vec4(range.min)}}}, {.keys = {{0, vec4(range.max)}}}};
  return {{glm::dvec4(range.min)}, {glm::dvec4(range.max)}};
}

void check_extremes(Rig& rig, const Param& param, bool in_list) {
  Session& session = rig.session();
  const auto settings = settings_of(param, session.settings(), in_list);
  for (const Value& value : extremes(param)) {
    INFO(param.name, " = ", param.format(value));
    for (const Setting* setting : settings) session.settings().set(*setting, Source::User, value);
    session.advance(1.0 / steps_per_second);
    CHECK_NOTHROW(session.draw_settled());
    CHECK(all_finite(rig.light()));
    CHECK(all_finite(rig.texture("gbuffer_normal")));
  }
  for (const Setting* setting : settings) session.settings().set(*setting, Source::User, std::nullopt);
}

// Each step must show something, and something new.
void check_steps(Rig& rig, const Effect& effect) {
  CHECK(rig.session().warnings() == std::vector<std::string>());
  CHECK(effect.lesson.size() >= 3);
  std::optional<Texels> before;
  for (const LessonStep& step : effect.lesson) {
    INFO("step ", step.title);
    CHECK_FALSE(step.source.empty());
    CHECK_NOTHROW(draw_step(rig.session(), effect, step));
    const Texels shown = rig.texture("display_color");
    // The middle square, since the viewer's border is no part of a texture.
    const ivec2 corner((shown.size.x - shown.size.y) / 2, 0);
    Texels middle{{shown.size.y, shown.size.y, 1}};
    for (int y = 0; y < middle.size.y; ++y) {
      for (int x = 0; x < middle.size.x; ++x) middle.values.push_back(shown.at(corner.x + x, y));
    }
    const Texels& seen = step.view.empty() || rig.texture(step.view).size == shown.size ? shown : middle;
    const vec3 average = mean(seen);
    CHECK(share(seen, [&](vec4 color) { return glm::distance(vec3(color), average) > 0.08F; }) > 0.002F);
    if (before) CHECK(share_changed(*before, shown) > 0);
    before = shown;
  }
  leave_step(rig.session());
}

// The least and the most that the picture changes from one frame to the next, around a whole second.
std::ranges::min_max_result<float> frame_changes(Rig& rig, double second) {
  constexpr double frame = 1.0 / steps_per_second;
  rig.session().skip_to(second - 12 * frame);
  Texels before = rig.draw(second - 3 * frame);
  std::array<float, 5> changes{};
  for (float& change : changes) {
    rig.session().advance(frame);
    rig.session().draw();
    Texels now = rig.texture("display_color");
    for (size_t i = 0; i < now.values.size(); ++i)
      change += brightness(glm::abs(now.values[i] - before.values[i]));
    change /= static_cast<float>(now.values.size());
    before = std::move(now);
  }
  return std::ranges::minmax(changes);
}

// A coarse clock would show as still frames with jumps between them.
void check_smooth_after_a_week(Rig& rig) {
  const double second = std::max(std::round(rig.session().world().poster_time), 1.0);
  const auto old = frame_changes(rig, week + second);
  CHECK(all_finite(rig.light()));
  const auto young = frame_changes(rig, second);
  constexpr float unseen = 2e-5F;
  CHECK(old.min + unseen > young.min / 8);
  CHECK(old.max - unseen < young.max * 8);
}

}  // namespace

TEST_CASE("each effect changes its demo, explains itself, is smooth after a week, and survives any range") {
  for (const std::string& name : effect_names()) {
    INFO("effect ", name);
    Rig rig("demo:" + name, {"scene.keep_nans=true", "quality=low"}, {128, 72});
    const Effect& effect = rig.session().library().at(name);
    CHECK(exists(effect.demo_file()));
    CHECK(exists(effect.folder / "README.md"));
    const double time = rig.session().world().poster_time;
    const Texels on = rig.draw(time);
    check_steps(rig, effect);
    rig.set(name + ".enabled=false");
    CHECK(share_changed(on, rig.draw(time)) > 0.002F);
    for (const BufferInfo& buffer : rig.session().buffers()) {
      CHECK(std::ranges::count(effect.resources, buffer.name, &ResourceSpec::name) == 0);
    }
    rig.set(name + ".enabled=true");
    check_smooth_after_a_week(rig);

    for (const Param& param : effect.params) check_extremes(rig, param, false);
    for (const ParamList& list : effect.lists) {
      for (const Param& field : list.fields) check_extremes(rig, field, true);
    }
    for (const std::string& variant : effect.variant ? effect.variant->choices : std::vector<std::string>()) {
      rig.set((name + ".variant=").append(variant));
      CHECK_NOTHROW(rig.session().draw_settled());
      CHECK(all_finite(rig.light()));
    }
  }
}
