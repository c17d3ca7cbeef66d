#include "ui/edit_mode.h"

#include <algorithm>

#include "edit/items.h"
#include "ui/notices.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr size_t tools_in_row = 4;

bool history_button(Icon icon, const std::string& verb, const std::string& step, const char* keys) {
  ImGui::BeginDisabled(step.empty());
  const bool pressed = icon_button(verb.c_str(), icon, verb + ": " + step + " (" + keys + ")");
  ImGui::EndDisabled();
  ImGui::SameLine(0, em(0.25F));
  return pressed;
}

}  // namespace

float EditMode::width() {
  return std::clamp(std::floor(screen_size().x * 0.3F), em(17), em(21)) + box_margin();
}

EditMode::Request EditMode::file_row(Session& session) {
  Editor& editor = session.editor();
  if (history_button(Icon::Undo, "Undo", editor.undo_name(), "Ctrl+Z")) toast(undo_step(editor));
  if (history_button(Icon::Redo, "Redo", editor.redo_name(), "Ctrl+Y")) toast(redo_step(editor));
  ImGui::SameLine();
  const float half = std::floor((room() - ImGui::GetStyle().ItemSpacing.x) / 2);
  Request request = Request::None;
  ImGui::PushStyleColor(ImGuiCol_Button, editor.modified() ? color::filled : color::field);
  if (ImGui::Button("Save", {half, 0})) request = Request::Save;
  ImGui::PopStyleColor();
  tooltip("Ctrl+S", editor.document().file(0).on_disk ? editor.document().file(0).path.string() : "");
  ImGui::SameLine();
  if (ImGui::Button("Save as", {room(), 0})) request = Request::SaveAs;
  tooltip("Ctrl+Shift+S");
  return request;
}

void EditMode::tool_buttons() {
  const size_t rows = (tools_.size() + tools_in_row - 1) / tools_in_row;
  const size_t each = (tools_.size() + rows - 1) / rows;
  for (size_t first = 0; first < tools_.size() && tools_.size() > 1; first += each) {
    std::vector<std::string> names;
    for (size_t i = first; i < std::min(first + each, tools_.size()); ++i) names.push_back(tools_[i]->name());
    int chosen = static_cast<int>(chosen_) - static_cast<int>(first);
    if (segments(names, chosen, room())) chosen_ = first + chosen;
  }
}

EditMode::Request EditMode::draw_panel(Session& session) {
  const float top = bar_clearance();
  begin_box("edit", {box_margin(), top}, vec2(0),
            {width() - box_margin(), std::max(screen_size().y - box_margin() - top, em(8))},
            ImGuiWindowFlags_NoScrollbar);
  const Request request = file_row(session);
  tool_buttons();
  if (screen_size().y > em(32)) wrapped(tool().hint(), color::muted, Font::Small);
  ImGui::PushID(static_cast<int>(chosen_));
  begin_child("tool", vec2(0));
  toast_errors([&] { tool().panel(session); });
  ImGui::EndChild();
  ImGui::PopID();
  ImGui::End();
  return request;
}

void EditMode::follow_pointer(Session& session, float free_width) {
  const ImGuiIO& io = ImGui::GetIO();
  Pointer pointer{.at = ImGui::IsMousePosValid() ? from_im(io.MousePos) : vec2(-1)};
  pointer.free_width = free_width;
  pointer.ray = session.ray_at(on_picture(pointer.at));
  pointer.over = !io.WantCaptureMouse && ImGui::IsMousePosValid();
  pointer.pressed = pointer.over && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  pointer.held = pointer.pressed || button_held_;
  button_held_ = pointer.held && ImGui::IsMouseDown(ImGuiMouseButton_Left);
  pointer.released = pointer.held && !button_held_;
  toast_errors([&] { tool().use(session, pointer); });
}

void EditMode::draw_over_picture(Session& session) {
  toast_errors([&] { tool().draw_over_picture(session); });
}

bool EditMode::press(Session& session, int key) {
  bool taken = true;
  toast_errors([&] { taken = tool().press(session, key); });
  return taken;
}

}  // namespace grotto::ui
