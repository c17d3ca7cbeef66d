#include "ui/side_panel.h"

#include <algorithm>
#include <utility>

#include "ui/buffers_tab.h"
#include "ui/material_picker.h"
#include "ui/setting_row.h"
#include "ui/user_options.h"
#include "ui/widgets.h"

namespace grotto::ui {

void SidePanel::start_search() {
  open = focus_search_ = true;
  if (tab_ != Scene) tab_ = Effects;
}

void SidePanel::forget_session() {
  effects_ = {};
  editor_ = {};
  groups_ = {};
}

float SidePanel::width() const {
  return open ? std::clamp(std::floor(screen_size().x * 0.4F), em(18), em(23)) + box_margin() : 0;
}

void SidePanel::search_box() {
  if (std::exchange(focus_search_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(room());
  ImGui::InputTextWithHint("##search", "Search all settings", &query_, ImGuiInputTextFlags_AutoSelectAll);
}

void SidePanel::effects_tab(Session& session) {
  if (model_stack) material_picker(session.library(), *model_stack);
  std::string item = effects_.draw(session);
  if (item.empty()) return;
  editor_.choose(std::move(item));
  tab_ = Editor;
}

void SidePanel::scene_tab(Session& session) {
  section("PICTURE");
  setting_row(session, session.settings().at("quality"), "Quality");
  row_label("Resolution");
  ImGui::SetNextItemWidth(room() - ImGui::GetFrameHeight());
  slider("resolution", resolution, {25, 100}, false, "%.0f%%");
  tooltip("The picture's size as a share of the window's");
  groups_.draw(session, "");
}

void SidePanel::draw(Session& session) {
  if (!open) return;
  const float margin = box_margin();
  begin_box("panel", {screen_size().x - margin, margin}, {1, 0},
            {width() - margin, std::max(screen_size().y - 2 * margin, em(8))}, ImGuiWindowFlags_NoScrollbar);
  segments({"Effects", "Scene", "Editor", "Timing", "Buffers", "Options"}, tab_, room());
  if (tab_ == Effects || tab_ == Scene) search_box();
  // Each tab keeps its own scroll position.
  ImGui::PushID(query_.empty() || tab_ > Scene ? tab_ : -1);
  begin_child("content", vec2(0));
  if (tab_ == Editor) {
    editor_.draw(session);
  } else if (tab_ == Timing) {
    timing_.draw(session);
  } else if (tab_ == Buffers) {
    buffers_tab(session);
  } else if (tab_ == UserOptions) {
    options_rows();
  } else if (!query_.empty()) {
    groups_.draw(session, query_);
  } else if (tab_ == Effects) {
    effects_tab(session);
  } else {
    scene_tab(session);
  }
  ImGui::EndChild();
  ImGui::PopID();
  ImGui::End();
}

}  // namespace grotto::ui
