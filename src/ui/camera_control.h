#pragma once

#include "app/session.h"
#include "ui/window.h"

namespace grotto::ui {

enum class CameraMode { Orbit, Fly, Tour };

// Turns the mouse and keys into camera moves, and tells clicks from drags.
class CameraControl {
 public:
  // Returns the place of a click on the picture, as Session::click takes it.
  // While a tool has the left button, the right one turns the camera.
  std::optional<vec2> update(Session& session, const Window& window, bool tool_has_left = false);
  CameraMode mode(const Session& session) const { return session.touring ? CameraMode::Tour : manual_mode_; }
  void set_mode(Session& session, CameraMode mode);
  // Goes to one of the scene's cameras. The index wraps.
  void choose(Session& session, int index);
  int chosen() const { return chosen_; }

 private:
  std::optional<vec2> release();
  void follow_drag(Session& session);
  void follow_wheel(Session& session);
  void fly(Session& session, const Window& window) const;

  CameraMode manual_mode_ = CameraMode::Orbit;
  int chosen_ = 0;
  int button_ = -1;  // the mouse button that went down on the picture
  int turning_button_ = 0;
  bool dragged_ = false;
  float fly_speed_ = 3;  // metres a second
};

}  // namespace grotto::ui
