#include "ui/lesson_card.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/lesson_steps.h"
#include "ui/notices.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

std::string requested_effect;

const Effect* with_lesson(const Session& session, std::string_view name) {
  const Effect* effect = session.library().find(name);
  return effect != nullptr && !effect->lesson.empty() ? effect : nullptr;
}

float button_width(const char* label) {
  return ImGui::CalcTextSize(label).x + 2 * ImGui::GetStyle().FramePadding.x;
}

bool button_at_right(const char* label) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room() - button_width(label));
  return ImGui::Button(label);
}

// What the picture shows now, in the names that the Buffers tab and --set use.
std::string caption_of(const LessonStep& step) {
  std::string caption = step.show.empty() || step.show.find("texel") != std::string::npos ? step.view : "";
  for (const Json& setting : step.settings) {
    caption += fmt::format("{}{} = {}", caption.empty() ? "" : ",  ", setting.key(), setting.dump());
  }
  return caption;
}

}  // namespace

void lesson_button(const Effect& effect) {
  if (!effect.lesson.empty() && ImGui::Button("How it works")) requested_effect = effect.name;
}

const Effect* lesson_of_demo(const Session& session) {
  constexpr std::string_view prefix = "demo:";
  const std::string_view name = session.world().name;
  return name.starts_with(prefix) ? with_lesson(session, name.substr(prefix.size())) : nullptr;
}

void LessonCard::go_to(Session& session, const Effect& effect, int step) {
  effect_ = effect.name;
  step_ = std::min(step, static_cast<int>(effect.lesson.size()) - 1);
  entered_in_ = &session.world();
  generation_ = session.generation();
  frames_without_view_ = 0;
  viewed_ = false;
  const LessonStep& chosen = effect.lesson[step_];
  source_.reset();
  if (!chosen.source.empty()) source_.emplace(chosen.source, chosen.line);
  toast_errors([&] { enter_step(session, effect, chosen); });
}

bool LessonCard::close(Session& session) {
  if (!is_open()) return false;
  leave_step(session);
  *this = {};
  return true;
}

void LessonCard::advance(Session& session) {
  const Effect* effect = is_open() ? with_lesson(session, effect_) : lesson_of_demo(session);
  const int next = is_open() ? step_ + 1 : 0;
  if (effect != nullptr && next < std::ssize(effect->lesson)) return go_to(session, *effect, next);
  if (!close(session)) toast(R"(Unfold an effect in the side panel, and press its "How it works")");
}

void LessonCard::update(Session& session) {
  if (const Effect* asked = with_lesson(session, std::exchange(requested_effect, {})))
    go_to(session, *asked, 0);
  const Effect* effect = with_lesson(session, effect_);
  if (effect == nullptr) {
    close(session);
    return;
  }
  if (entered_in_ != &session.world() || generation_ != session.generation()) go_to(session, *effect, step_);
  if (viewed_) return;
  const auto view = view_of(session, effect->lesson[step_]);
  if (view) session.view = *view;
  viewed_ = view.has_value();
  frames_without_view_ = viewed_ ? 0 : std::min(frames_without_view_ + 1, 2);
}

void LessonCard::step_tabs(Session& session, const Effect& effect) {
  const float each = room() / static_cast<float>(effect.lesson.size());
  const bool titles_fit = std::ranges::all_of(
      effect.lesson, [&](const LessonStep& step) { return button_width(step.title.c_str()) <= each; });
  std::vector<std::string> labels;
  for (const LessonStep& step : effect.lesson) {
    const size_t number = labels.size() + 1;
    labels.push_back(titles_fit ? fmt::format("{}##{}", step.title, number) : std::to_string(number));
  }
  if (int chosen = step_; segments(labels, chosen, room())) go_to(session, effect, chosen);
  ImGui::Spacing();
  if (!titles_fit) wrapped(effect.lesson[step_].title, color::text, Font::Strong);
}

void LessonCard::footer(Session& session, const Effect& effect) {
  ImGui::Spacing();
  if (source_) {
    const std::string file = effect.lesson[step_].source.filename();
    if (ImGui::Button(fmt::format("{} {}###source", source_wanted_ ? "Hide" : "Read", file).c_str()))
      source_wanted_ = !source_wanted_;
  } else {
    ImGui::Dummy({0, ImGui::GetFrameHeight()});
  }
  ImGui::PushStyleColor(ImGuiCol_Button, color::filled);
  if (button_at_right(step_ + 1 < std::ssize(effect.lesson) ? "  Next  " : "  Done  ")) advance(session);
  ImGui::PopStyleColor();
  tooltip("F4");
}

void LessonCard::draw(Session& session, float left, float free_width) {
  const Effect* effect = with_lesson(session, effect_);
  if (effect == nullptr) return;
  const float width = std::max(free_width - 2 * box_margin(), em(14));
  const float top = bar_clearance();
  // It grows upward, so that "Next" stays under the pointer.
  begin_box("lesson", {left + box_margin(), screen_size().y - top}, {0, 1}, {std::min(width, em(25)), 0},
            ImGuiWindowFlags_NoScrollbar);
  ImGui::AlignTextToFramePadding();
  text(fmt::format("{}: how it works", title_of(effect->name)), color::text, Font::Strong);
  const bool closing = button_at_right("Close");
  step_tabs(session, *effect);
  const LessonStep& step = effect->lesson[step_];
  wrapped(step.text, color::text);
  if (frames_without_view_ > 1) {
    wrapped(fmt::format("With this scene's settings nothing writes {}.", step.view), color::warning,
            Font::Small);
  } else if (const std::string caption = caption_of(step); !caption.empty()) {
    wrapped(caption, color::muted, Font::Small);
  }
  footer(session, *effect);
  const float free_height = ImGui::GetWindowPos().y - box_margin() - top;
  ImGui::End();
  if (closing) close(session);
  if (source_ && source_wanted_)
    source_->draw({left + box_margin(), top}, {std::min(width, em(58)), std::max(free_height, em(6))});
}

}  // namespace grotto::ui
