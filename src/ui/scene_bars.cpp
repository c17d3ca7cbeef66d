#include <fmt/core.h>

#include "ui/scene_view.h"
#include "ui/widgets.h"

// The bars that float at the top and bottom of a scene.
namespace grotto::ui {
namespace {

void begin_bar(const char* id, vec2 position, vec2 pivot) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.5F), em(0.5F)});
  begin_box(id, position, pivot, vec2(0), ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
}

bool bar_button(Icon icon, const char* tip, bool lit = false) {
  const bool pressed = icon_button(tip, icon, tip, lit);
  ImGui::SameLine(0, em(0.25F));
  return pressed;
}

}  // namespace

void SceneView::title_bar() {
  begin_bar("title", vec2(box_margin()), vec2(0));
  leaving_ |= bar_button(Icon::Gallery, "Gallery (Esc)");
  ImGui::AlignTextToFramePadding();
  text(SaveDialogs::would_lose_work(*session_) ? title() + " *" : title(), color::text, Font::Strong);
  if (!session_->world().description.empty()) tooltip(session_->world().description);
  ImGui::SameLine(0, em(0.25F));
  if (bar_button(Icon::Opened, "Scenes, layers and resources (Ctrl+P searches)"))
    workbench_.quick_access.open_menu();
  if (const Effect* effect = lesson_of_demo(*session_)) {
    lesson_button(*effect);
    ImGui::SameLine();
  }
  if (!session_->view.name.empty() && !lesson_.is_open()) {
    if (ImGui::Button(fmt::format("Close {}", session_->view.name).c_str())) session_->view = {};
    ImGui::SameLine();
  }
  play_toggled_ |= ImGui::Button("Play");
  tooltip("Walk into the scene (Tab)");
  ImGui::SameLine(0, em(0.5F));
  if (bar_button(Icon::Edit, "Edit the scene (F6)", editing_)) set_editing(!editing_);
  if (bar_button(Icon::Console, "Console (`)", workbench_.console.shown())) workbench_.console.toggle();
  if (bar_button(Icon::Split, "A/B split: compare these settings with others (F3)", split_.has_value()))
    toggle_split();
  if (bar_button(Icon::Camera, "Save a screenshot (F12)")) save_screenshot();
  if (bar_button(Icon::Help, "Keys (F1)", help_shown_)) help_shown_ = !help_shown_;
  if (bar_button(Icon::Panel, "Side panel", panel_.open)) panel_.open = !panel_.open;
  ImGui::End();
}

void SceneView::camera_controls(bool with_names) {
  const World& world = session_->world();
  std::vector<std::string> modes{"Orbit", "Fly"};
  if (world.tour_length() > 0) modes.emplace_back("Tour");
  int mode = static_cast<int>(camera_.mode(*session_));
  if (segments(modes, mode, em(3) * static_cast<float>(modes.size()))) {
    camera_.set_mode(*session_, static_cast<CameraMode>(mode));
  }
  if (!with_names) return;
  std::vector<std::string> names;
  for (const auto& [name, camera] : world.cameras) names.push_back(title_of(name));
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(7));
  if (const auto picked = menu("camera", names[camera_.chosen() % names.size()], names)) {
    camera_.choose(*session_, static_cast<int>(*picked));
  }
  tooltip("The scene's cameras (PgUp, PgDn)");
}

void SceneView::transport_bar(float start, float width) {
  begin_bar("transport", {start + width / 2, screen_size().y - box_margin()}, {0.5, 1});
  if (bar_button(playback_.paused ? Icon::Play : Icon::Pause, "Pause or play (Space)", playback_.paused)) {
    playback_.paused = !playback_.paused;
  }
  if (bar_button(Icon::Step, "Step one frame (.)")) playback_.step(*session_);
  // A narrow window drops the controls that keys can stand in for.
  if (width > em(26)) {
    if (bar_button(Icon::Reset, "Restart the clock (Backspace)")) session_->seek(0);
    const float left = ImGui::GetCursorPosX();
    const double minutes = std::floor(session_->time() / 60);
    ImGui::AlignTextToFramePadding();
    text(fmt::format("{:.0f}:{:05.2f}", minutes, session_->time() - 60 * minutes), color::muted);
    ImGui::SameLine(left + em(4));
  }
  ImGui::SetNextItemWidth(em(4.5F));
  slider("speed", playback_.speed, Playback::speeds, true, "%.2fx");
  tooltip("Time scale ([ and ])");
  ImGui::SameLine(0, em(0.75F));
  camera_controls(width > em(34));
  ImGui::End();
}

}  // namespace grotto::ui
