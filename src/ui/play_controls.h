#pragma once

#include <optional>

#include "play/bindings.h"
#include "ui/window.h"

namespace grotto::ui {

// Gathers the keyboard, mouse and gamepads over frames, and hands them to the game's steps.
class PlayControls {
 public:
  // Once a frame. Returns whether a pad's Start button has just gone down.
  bool poll(const Window& window);
  // The input of one step. Taps and turns that came since the last step are in it.
  play::Input take();
  // Forgets what no step has taken.
  void clear();

 private:
  play::Input held_;
  uint32_t tapped_ = 0;
  vec2 turned_{0};  // in Input's units
  std::optional<vec2> pointer_;
  bool start_held_ = false;
};

// Names the keys in a game's text, or the buttons if a pad was the last thing used.
std::string with_keys(const std::string& text);

}  // namespace grotto::ui
