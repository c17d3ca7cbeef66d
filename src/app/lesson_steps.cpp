#include "app/lesson_steps.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace grotto {

void leave_step(Session& session) {
  session.view = {};
  Settings& settings = session.settings();
  for (const Setting& setting : settings.all()) settings.set(setting, Source::Lesson, std::nullopt);
}

void enter_step(Session& session, const Effect& effect, const LessonStep& step) {
  leave_step(session);
  Settings& settings = session.settings();
  for (const Json& json : step.settings) {
    const Param* param = lesson_param(json, effect, session.library());
    for (const Setting& setting : settings.all()) {
      if (&setting.param() == param) settings.set(setting, Source::Lesson, param->read(json));
    }
  }
}

std::optional<BufferView> view_of(const Session& session, const LessonStep& step) {
  if (step.view.empty()) return BufferView{};
  const std::vector<BufferInfo> buffers = session.buffers();
  const auto buffer = std::ranges::find(buffers, step.view, &BufferInfo::name);
  if (buffer == buffers.end()) return std::nullopt;
  const auto layer = static_cast<int>(std::lround(step.slice * static_cast<float>(buffer->size.z - 1)));
  return BufferView{.name = step.view, .level = step.level, .layer = layer, .show = step.show};
}

void draw_step(Session& session, const Effect& effect, const LessonStep& step) {
  enter_step(session, effect, step);
  session.draw_settled();
  const auto view = view_of(session, step);
  if (!view) throw Error(step.place, fmt::format(R"(no pass writes "{}" in this scene)", step.view));
  session.view = *view;
  session.advance(1.0 / steps_per_second);
  session.draw();
  if (!session.error().empty()) throw Error(step.place, session.error());
}

}  // namespace grotto
