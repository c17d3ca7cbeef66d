#include "ui/split.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "app/jump.h"
#include "bench/statistics.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr size_t max_differences_shown = 4;
constexpr size_t longest_value_shown = 24;

std::set<std::string> differing_paths(const Settings& one, const Settings& other) {
  std::set<std::string> paths;
  for (const auto& [here, there] : {std::pair(&one, &other), std::pair(&other, &one)}) {
    for (const Setting& setting : here->all()) {
      if (!setting.from(Source::User) || setting.param().type == ParamType::Event) continue;
      const Setting* twin = there->find(setting.path());
      if (twin != nullptr && twin->value() != setting.value()) paths.insert(setting.path());
    }
  }
  return paths;
}

void caption(const char* side, double ms, const Settings& settings, const std::set<std::string>& paths) {
  text(fmt::format("{}   {:.2f} ms", side, ms), color::text, Font::Strong);
  size_t shown = 0;
  for (const std::string& path : paths) {
    if (shown++ == max_differences_shown) {
      return text(fmt::format("and {} more", paths.size() - max_differences_shown), color::muted,
                  Font::Small);
    }
    const Setting& setting = settings.at(path);
    const std::string value = setting.param().format(setting.value());
    text(value.size() > longest_value_shown ? path : fmt::format("{} = {}", path, value), color::muted,
         Font::Small);
  }
}

}  // namespace

void Split::Cost::add(const std::vector<FrameTimes>& frames) {
  for (const FrameTimes& frame : frames) recent.push_back(total_ms(frame.passes));
  if (recent.empty() || ImGui::GetTime() < refreshed_at + 0.5) return;
  refreshed_at = ImGui::GetTime();
  ms = summarize(recent).mean;
  recent.clear();
}

void Split::follow(Session& live) {
  Session& pinned = *pinned_;
  pinned.poll_files();
  pinned.camera = live.camera;
  pinned.touring = live.touring;
  pinned.view = live.view;
  pinned.resize(live.size());
  for (const Setting& setting : live.settings().all()) {
    if (setting.param().type != ParamType::Event) continue;
    const Setting* event = pinned.settings().find(setting.path());
    if (event != nullptr) pinned.settings().set(*event, Source::User, setting.from(Source::User));
  }
  const double behind = live.time() - pinned.time();
  behind<-1e-6 || behind> 1 ? jump_to(pinned, live.time()) : pinned.advance(behind);
}

void Split::draw_picture(Session& live, const std::vector<FrameTimes>& live_times) {
  follow(live);
  pinned_->time_passes(true);
  pinned_->draw();
  pinned_cost_.add(pinned_->take_times());
  live_cost_.add(live_times);

  const vec2 screen = screen_size();
  ImDrawList& draw = *ImGui::GetBackgroundDrawList();
  draw.AddImage(texture_id(pinned_->picture_texture()), {0, 0}, {divider_, screen.y}, {0, 1},
                {divider_ / screen.x, 0});
  draw.AddRectFilled({divider_ - 1, 0}, {divider_ + 1, screen.y}, color::text);
}

void Split::drag_divider(float free_width) {
  const vec2 size(em(2), screen_size().y);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  begin_box(
      "divider", {share_ * free_width, 0}, {0.5, 0}, size,
      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  ImGui::InvisibleButton("handle", im(size));
  if (item_held()) share_ = std::clamp(ImGui::GetMousePos().x / free_width, 0.0F, 1.0F);
  if (ImGui::IsItemHovered() || item_held()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  divider_ = std::round(share_ * free_width);
  const vec2 middle(divider_, size.y / 2);
  const vec2 half(em(0.35F), em(1.2F));
  ImGui::GetWindowDrawList()->AddRectFilled(im(middle - half), im(middle + half), color::text, half.x);
  ImGui::End();
}

void Split::draw_interface(Session& live, float free_width) {
  drag_divider(std::max(free_width, 1.0F));
  const auto paths = differing_paths(pinned_->settings(), live.settings());
  const ImGuiWindowFlags flags = ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing;
  begin_box("side a", {box_margin(), bar_clearance()}, {0, 0}, vec2(0), flags);
  caption("A", pinned_cost_.ms, pinned_->settings(), paths);
  ImGui::End();
  begin_box("side b", {free_width - box_margin(), bar_clearance()}, {1, 0}, vec2(0), flags);
  caption("B", live_cost_.ms, live.settings(), paths);
  if (paths.empty()) text("Change a variant or setting", color::muted, Font::Small);
  ImGui::End();
}

}  // namespace grotto::ui
