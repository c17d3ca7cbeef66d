#pragma once

#include <memory>

#include "app/commands.h"
#include "edit/editor.h"
#include "edit/picking.h"

namespace grotto::ui {

// The mouse over the picture, in one frame. The left button is the tool's; the others move the camera.
struct Pointer {
  vec2 at{0};  // in the interface's units
  Ray ray;
  bool over = false;  // the picture is under it, not a panel
  bool pressed = false;
  bool held = false;  // from the frame of `pressed` to that of `released`, both included
  bool released = false;
  float free_width = 0;  // where the panel at the right begins
};

// Tells a click from a drag that turns the camera.
class ClickWatch {
 public:
  // Call each frame. True when the button is let go where it went down.
  bool clicked(const Pointer& pointer);
  bool dragged() const { return !pressed_at_; }

 private:
  std::optional<vec2> pressed_at_;
};

// One of the tools of edit mode. It changes the scene only through Session::editor, and may throw an Error,
// which is shown. An edit can reload the scene, so it keeps no pointers into the World between frames.
class Tool {
 public:
  virtual ~Tool() = default;

  virtual std::string name() const = 0;
  // One line on how to use it.
  virtual std::string hint() const = 0;
  // Its controls, in the edit panel.
  virtual void panel(Session& session) = 0;
  // Each frame while it is chosen: follows the mouse, and draws on ImGui's background list.
  virtual void use(Session& /*session*/, const Pointer& /*pointer*/) {}
  // Likewise, once the frame's edits show, for what must not lag behind them.
  virtual void draw_over_picture(Session& /*session*/) {}
  // Returns whether it took the key, a GLFW code that may have `with_control` added.
  virtual bool press(Session& /*session*/, int /*key*/) { return false; }
  // Whether a drag with the left button still turns the camera.
  virtual bool leaves_drag_to_camera() const { return false; }
};

// All the tools, in the order of their buttons.
std::vector<std::unique_ptr<Tool>> make_tools();

// Where a point of the scene is, in the interface's units; nothing when it is behind the camera.
std::optional<vec2> on_screen(const Session& session, vec3 point);
// Over the picture and under the panels, cut off at the camera.
void draw_line(const Session& session, vec3 from, vec3 to, unsigned tint, float width = 1.5F);

struct Circle {
  vec3 middle{0};
  vec3 axis{0, 1, 0};
  float radius = 1;

  // Once round from 0 to 1.
  vec3 at(float turns) const;
};
void draw_circle(const Session& session, const Circle& circle, unsigned tint, float width = 1.5F);

}  // namespace grotto::ui
