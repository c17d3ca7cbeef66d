#pragma once

#include "ui/tool.h"
#include "ui/window.h"

namespace grotto::ui {

// The tools, the panel at the left that holds them, and the mouse over the picture while editing.
class EditMode {
 public:
  enum class Request { None, Save, SaveAs };

  Request draw_panel(Session& session);
  // What it takes from the left of the window.
  static float width();
  void follow_pointer(Session& session, float free_width);
  void draw_over_picture(Session& session);
  // If so, the camera should leave that button alone.
  bool has_left_button() const { return !tools_[chosen_]->leaves_drag_to_camera(); }
  // Returns whether a tool took the key.
  bool press(Session& session, int key);

 private:
  Tool& tool() { return *tools_[chosen_]; }
  Request file_row(Session& session);
  void tool_buttons();

  std::vector<std::unique_ptr<Tool>> tools_ = make_tools();
  size_t chosen_ = 0;
  bool button_held_ = false;
};

}  // namespace grotto::ui
