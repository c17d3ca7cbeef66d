#include "ui/timing_tab.h"

#include <fmt/core.h>

#include <algorithm>

#include "bench/statistics.h"
#include "gl/context.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr size_t plot_frames = 180;

void append(std::deque<float>& history, double ms) {
  history.push_back(static_cast<float>(ms));
  if (history.size() > plot_frames) history.pop_front();
}

void figure(const char* label, const std::string& value, ImU32 tint, float column) {
  if (column > 0) ImGui::SameLine(column * ImGui::GetWindowWidth());
  ImGui::BeginGroup();
  text(label, color::muted, Font::Small);
  text(value, tint, Font::Heading);
  ImGui::EndGroup();
}

void plot(const std::deque<float>& frame_ms, const std::deque<float>& gpu_ms) {
  const vec2 corner = cursor();
  const vec2 size(room(), em(4.5F));
  ImGui::Dummy(im(size));
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(im(corner), im(corner + size), color::card, ImGui::GetStyle().FrameRounding);
  // One stall, such as a reload, should not flatten the rest.
  const auto top = static_cast<float>(summarize({frame_ms.begin(), frame_ms.end()}).p90) * 1.6F + 0.01F;
  for (const auto& [history, tint] :
       {std::pair(&frame_ms, color::muted), std::pair(&gpu_ms, color::accent)}) {
    size_t slot = plot_frames - history->size();
    for (const float ms : *history) {
      const vec2 share(static_cast<float>(slot++) / (plot_frames - 1), 1 - std::min(ms / top, 1.0F));
      draw.PathLineTo(im(corner + size * share));
    }
    draw.PathStroke(tint, 0, em(1) / 12);
  }
  push_font(font(Font::Small));
  draw.AddText(im(corner + em(0.25F)), color::muted, fmt::format("{:.1f} ms", top).c_str());
  ImGui::PopFont();
}

void pass_rows(const std::vector<PassTime>& passes) {
  if (passes.empty()) return;
  const double longest = std::max(std::ranges::max(passes, {}, &PassTime::ms).ms, 1e-6);
  for (auto pass = passes.begin(); pass != passes.end(); ++pass) {
    if (pass == passes.begin() || pass->stage != (pass - 1)->stage) {
      const auto end =
          std::find_if(pass, passes.end(), [&](const auto& p) { return p.stage != pass->stage; });
      ImGui::Spacing();
      text(title_of(pass->stage), color::text, Font::Strong);
      text_at_right(fmt::format("{:.3f} ms", total_ms({pass, end})), color::text, Font::Strong);
    }
    const vec2 bar(room() * static_cast<float>(pass->ms / longest), em(1));
    ImGui::GetWindowDrawList()->AddRectFilled(im(cursor()), im(cursor() + bar), color::filled, em(0.2F));
    ImGui::Indent(em(0.3F));
    text(pass->name, color::text, Font::Small);
    ImGui::Unindent(em(0.3F));
    text_at_right(fmt::format("{:.3f} ", pass->ms), color::text, Font::Small);
  }
}

}  // namespace

void TimingTab::add(const std::vector<FrameTimes>& frames) {
  for (const FrameTimes& frame : frames) {
    append(gpu_ms_, total_ms(frame.passes));
    recent_.push_back(frame);
  }
}

void TimingTab::record(Session& session) {
  append(frame_ms_, ImGui::GetIO().DeltaTime * 1000);
  if (recent_.empty() || ImGui::GetTime() < refreshed_at_ + 0.5) return;
  refreshed_at_ = ImGui::GetTime();
  const auto frames = std::min(std::ssize(recent_), std::ssize(frame_ms_));
  mean_frame_ms_ = summarize({frame_ms_.end() - frames, frame_ms_.end()}).mean;
  passes_ = mean_pass_times(recent_);
  counts_ = session.counts();
  recent_.clear();
}

void TimingTab::draw(Session& session) {
  record(session);
  ImGui::Spacing();
  figure("All passes", fmt::format("{:.2f} ms", total_ms(passes_)), color::accent, 0);
  figure("Frame to frame", fmt::format("{:.1f} ms", mean_frame_ms_), color::text, 0.5F);
  plot(frame_ms_, gpu_ms_);
  wrapped(
      fmt::format("{} x {}, {} triangles, {} draws, {} dispatches, {} MB", session.size().x, session.size().y,
                  counts_.triangles, counts_.draws, counts_.dispatches, session.gpu_bytes() / 1'000'000),
      color::muted, Font::Small);
  wrapped(gl::driver().renderer + (gl::driver().software ? ", timed by the clock around glFinish" : ""),
          color::muted, Font::Small);
  pass_rows(passes_);
}

}  // namespace grotto::ui
