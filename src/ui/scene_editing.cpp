#include <GLFW/glfw3.h>

#include <utility>

#include "edit/items.h"
#include "ui/scene_view.h"
#include "ui/widgets.h"

// How a SceneView joins edit mode, the history, the console and saving to its frame.
namespace grotto::ui {

void SceneView::set_editing(bool on) {
  if (std::exchange(editing_, on) == on) return;
  modes_.go(resting_mode());
  // Two panels would leave little of the picture.
  if (on && screen_size().x < em(90)) side_panel_waits_ = std::exchange(panel_.open, false);
  if (!on && std::exchange(side_panel_waits_, false)) panel_.open = true;
  if (on) {
    interface_shown_ = true;
    split_.reset();
  }
}

bool SceneView::press_to_edit(int key) {
  const bool mid_drag = ImGui::IsMouseDown(ImGuiMouseButton_Left) && session_->editor().step_is_open();
  if (workbench_.dialogs.shown()) return key != GLFW_KEY_F12;
  if (editing_ && edit_mode_.press(*session_, key)) return true;
  if (mid_drag) return (key & with_control) != 0 || key == GLFW_KEY_ESCAPE || key == GLFW_KEY_TAB;
  switch (key) {
    case GLFW_KEY_F6:
      set_editing(!editing_);
      return true;
    case GLFW_KEY_ESCAPE:
      if (help_shown_ || !editing_) return false;
      set_editing(false);
      return true;
    case GLFW_KEY_Z | with_control:
      toast(undo_step(session_->editor()));
      return true;
    case GLFW_KEY_Y | with_control:
    case GLFW_KEY_Z | with_control | with_shift:
      toast(redo_step(session_->editor()));
      return true;
    case GLFW_KEY_S | with_control:
      workbench_.dialogs.save(*session_);
      return true;
    case GLFW_KEY_S | with_control | with_shift:
      workbench_.dialogs.save_as(*session_);
      return true;
    default:
      return false;
  }
}

void SceneView::draw_edit_panel() {
  if (!editing_) return;
  const auto request = edit_mode_.draw_panel(*session_);
  if (request == EditMode::Request::Save) workbench_.dialogs.save(*session_);
  if (request == EditMode::Request::SaveAs) workbench_.dialogs.save_as(*session_);
}

void SceneView::finish_edits() {
  const bool nudging =
      std::ranges::any_of(std::array{GLFW_KEY_LEFT, GLFW_KEY_RIGHT, GLFW_KEY_UP, GLFW_KEY_DOWN},
                          [&](int key) { return window_.held(key); });
  session_->dragging = ImGui::IsMouseDown(ImGuiMouseButton_Left) || nudging ||
                       (ImGui::IsAnyItemActive() && !workbench_.console.shown());
  toast_errors([&] { session_->apply_edits(); });
  if (!session_->dragging) session_->editor().end_step();
  options_.target = session_->target();
}

}  // namespace grotto::ui
