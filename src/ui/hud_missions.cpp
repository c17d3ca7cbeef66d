#include "ui/hud_missions.h"

#include <fmt/core.h>

#include <algorithm>

#include "ui/hud_paint.h"
#include "ui/play_controls.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

using State = play::MissionTracker::State;
using Progress = play::MissionTracker::Progress;

constexpr float linger_seconds = 3;  // that an ended mission stays on the list
constexpr float fade_seconds = 0.4F;
constexpr float banner_seconds = 7;
constexpr ImU32 soft_text = IM_COL32(184, 195, 207, 255);

float presence(const Progress& progress) {
  if (progress.state == State::Waiting) return 0;
  return std::clamp(
      (progress.state == State::Active ? progress.age : linger_seconds - progress.age) / fade_seconds, 0.0F,
      1.0F);
}

std::string tally(const play::Task& task, float amount) {
  if (task.type == play::Task::Type::StayUnseen) {
    return task.is_vigil() ? "" : fmt::format("{} / {:.0f} s", static_cast<int>(amount), task.seconds);
  }
  return task.count > 1 ? fmt::format("{} / {}", static_cast<int>(amount), task.count) : "";
}

// Each of these draws from `at` down, and returns the height that it took.
float draw_task(vec2 at, float width, const play::Task& task,
                const play::MissionTracker::TaskProgress& progress, bool lost, float opacity) {
  const vec2 bullet = at + em(0.5F);
  const ImU32 mark = lost && !progress.done ? color::error : progress.done ? color::accent : color::warning;
  paint_diamond(bullet, em(progress.done ? 0.4F : 0.33F), faded(mark, opacity), progress.done);
  const vec2 count = paint_text(at + vec2(width, em(0.06F)), {1, 0}, tally(task, progress.amount),
                                faded(soft_text, opacity), Font::Small);
  return paint_text(at + vec2(em(1.3F), 0), vec2(0), with_keys(task.wording()),
                    faded(progress.done || lost ? color::muted : color::text, opacity), Font::Body,
                    width - em(1.7F) - count.x)
             .y +
         em(0.25F);
}

float draw_mission(vec2 at, float width, const play::Mission& mission, const Progress& progress,
                   float opacity) {
  const bool lost = progress.state == State::Failed, won = progress.state == State::Done;
  const ImU32 tint = lost ? color::error : won ? color::accent : mission.optional ? soft_text : color::text;
  const char* tag = lost ? "FAILED" : won ? "DONE" : mission.optional ? "OPTIONAL" : "";
  const Font face = mission.optional ? Font::Strong : Font::Heading;
  const vec2 tag_size = paint_text(at + vec2(width, text_size(" ", face).y / 2), {1, 0.5F}, tag,
                                   faded(lost || won ? tint : color::muted, opacity), Font::Small);
  vec2 pen = at;
  pen.y +=
      paint_text(pen, vec2(0), with_keys(mission.heading()), faded(tint, opacity), face, width - tag_size.x)
          .y +
      em(0.35F);
  for (size_t i = 0; i < mission.tasks.size(); ++i) {
    pen.y += draw_task(pen, width, mission.tasks[i], progress.tasks[i], lost, opacity);
  }
  if (progress.state == State::Active && !mission.hint.empty()) {
    pen.y += paint_text(pen + vec2(0, em(0.15F)), vec2(0), with_keys(mission.hint), faded(soft_text, opacity),
                        Font::Small, width)
                 .y +
             em(0.4F);
  }
  return pen.y - at.y;
}

float draw_card(vec2 at, const play::Mission& mission, const Progress& progress) {
  const float opacity = presence(progress);
  if (opacity == 0) return 0;
  const vec2 padding(em(0.9F), em(0.65F));
  const float width = std::min(em(19), screen_size().x * 0.4F);
  // The plate goes under the text, but its height is known only afterwards.
  hud_layer().ChannelsSplit(2);
  hud_layer().ChannelsSetCurrent(1);
  const float height =
      draw_mission(at + padding, width - 2 * padding.x, mission, progress, opacity) + 1.7F * padding.y;
  hud_layer().ChannelsSetCurrent(0);
  paint_plate(at, at + vec2(width, height), opacity);
  hud_layer().ChannelsMerge();
  // The next card makes room while this one is still faint, so that they are never read over each other.
  return (height + em(0.4F)) * glm::smoothstep(0.0F, 0.3F, opacity);
}

void draw_banner(const play::MissionTracker& tracker) {
  float age = banner_seconds;
  int extras = 0, extras_done = 0;
  for (size_t i = 0; i < tracker.missions().size(); ++i) {
    const Progress& progress = tracker.progress()[i];
    if (tracker.missions()[i].optional) {
      ++extras;
      extras_done += progress.state == State::Done ? 1 : 0;
    } else if (progress.state == (tracker.failed() ? State::Failed : State::Done)) {
      age = std::min(age, progress.age);
    }
  }
  const float opacity = std::min({age / fade_seconds, (banner_seconds - age) / fade_seconds, 1.0F});
  const vec2 middle = screen_size() * vec2(0.5F, 0.36F);
  const ImU32 dark = faded(color::backdrop, 0.85F * opacity), clear = faded(color::backdrop, 0);
  for (const float side : {-1.0F, 1.0F}) {
    hud_layer().AddRectFilledMultiColor(im(middle - vec2(0, em(3))), im(middle + vec2(side * em(30), em(3))),
                                        dark, clear, clear, dark);
  }
  const std::string note = extras == 0 ? "" : fmt::format("{} of {} optional goals", extras_done, extras);
  paint_text(middle, {0.5F, note.empty() ? 0.5F : 0.75F},
             tracker.failed() ? "Mission failed" : "Mission complete",
             faded(tracker.failed() ? color::error : color::accent, opacity), Font::Title);
  paint_text(middle + vec2(0, em(1)), {0.5F, 0}, note, faded(soft_text, opacity));
}

}  // namespace

void draw_missions(const play::MissionTracker& tracker) {
  vec2 pen(box_margin());
  for (const bool optional : {false, true}) {
    for (size_t i = 0; i < tracker.missions().size() && pen.y < screen_size().y * 0.6F; ++i) {
      const play::Mission& mission = tracker.missions()[i];
      if (mission.optional == optional) pen.y += draw_card(pen, mission, tracker.progress()[i]);
    }
  }
  if (tracker.complete() || tracker.failed()) draw_banner(tracker);
}

}  // namespace grotto::ui
