#pragma once

#include "app/session.h"
#include "ui/mode.h"
#include "ui/play_controls.h"

namespace grotto::ui {

// The window's modes Playing and Paused.
class PlayMode {
 public:
  // Takes over a session that has a game, and on going hands it back to the mode Viewing. `record` may be
  // empty.
  PlayMode(Session& session, Window& window, Modes& modes, Path record);
  ~PlayMode();
  PlayMode(const PlayMode&) = delete;
  PlayMode& operator=(const PlayMode&) = delete;

  // Before the frame is drawn. Returns false when the user stops playing.
  bool handle_input();
  // After the frame is drawn, so that markers keep up with the camera.
  void draw_hud() const;

 private:
  void restart();
  void save_recording();
  // Returns false for "Leave".
  bool pause_menu();
  void opening_reminder() const;

  Session& session_;
  Window& window_;
  Modes& modes_;
  PlayControls controls_;
  Path record_;
  double saved_at_ = 0;
  bool had_focus_ = false;
};

}  // namespace grotto::ui
