#include "ui/key_help.h"

#include "ui/widgets.h"

namespace grotto::ui {
namespace {

void key_row(std::string_view keys, std::string_view action) {
  text(keys, color::accent);
  ImGui::SameLine(em(7.5F));
  text(action);
}

void editing_keys() {
  section("WHILE EDITING");
  ImGui::BeginGroup();
  key_row("G  R  T", "Move, rotate, scale");
  key_row("F", "Look at the selection");
  ImGui::EndGroup();
  ImGui::SameLine(0, em(2));
  ImGui::BeginGroup();
  key_row("Ctrl+D", "Duplicate");
  key_row("Delete", "Delete");
  ImGui::EndGroup();
}

}  // namespace

void key_help(const std::vector<const Setting*>& events, bool editing, float free_width) {
  ImGui::SetNextWindowSizeConstraints({0, 0}, im(screen_size()));
  begin_card("keys", vec2(free_width > em(38) ? free_width : screen_size().x, screen_size().y) / 2.0F);
  text("Keys", color::text, Font::Heading);
  ImGui::BeginGroup();
  key_row("Drag", "Orbit, or look around");
  key_row("Right drag", "Pan");
  key_row("Wheel", "Zoom, or set flying speed");
  key_row("Click", "Touch the scene");
  key_row("1  2  3", "Orbit, fly, tour");
  key_row("W A S D  Q E", "Fly; Shift is faster");
  key_row("PgUp  PgDn", "The scene's cameras");
  key_row("Home", "Back to the camera");
  key_row("Tab", "Walk into the scene");
  key_row("Ctrl+P", "Find a scene or a layer");
  key_row("Ctrl+click", "Type a slider's value");
  key_row("Ctrl+Z  Ctrl+Y", "Undo, redo");
  key_row("Ctrl+S", "Save the scene");
  key_row("`  (under Esc)", "Console");
  ImGui::EndGroup();
  ImGui::SameLine(0, em(2));
  ImGui::BeginGroup();
  key_row("Space", "Pause");
  key_row(".", "Step one frame");
  key_row("[  ]", "Slower, faster");
  key_row("Backspace", "Restart the clock");
  key_row("/", "Search settings");
  key_row("F1", "This help");
  key_row("F2", "Hide the interface");
  key_row("F3", "A/B split");
  key_row("F4", "How it works");
  key_row("F6", "Edit the scene");
  key_row("F7", "Resources");
  key_row("F12", "Save a screenshot");
  key_row("Esc", "Gallery");
  ImGui::EndGroup();
  if (editing) editing_keys();
  if (!events.empty()) section("IN THIS SCENE");
  ImGui::BeginGroup();
  for (const Setting* event : events) key_row(title_of(event->param().key), event->param().doc);
  ImGui::EndGroup();
  end_card();
}

}  // namespace grotto::ui
