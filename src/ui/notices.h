#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/math.h"

namespace grotto::ui {

// Shows a message for a few seconds.
void toast(const std::string& message);
// Runs `action`, and shows what it throws as a toast.
void toast_errors(const std::function<void()>& action);
// Names a file that was just written, in a toast and on standard output.
void announce_saved(const Path& file);
// Draws the toast, if there is one, centred over `x`.
void draw_toast(float x);

// An error in full, in the current window.
void error_card(const std::string& heading, const std::string& error);
void loading_notice(const std::string& name);

// A running scene's error and warnings. Each is also printed when it first appears.
class Problems {
 public:
  void update(const std::string& error, const std::vector<std::string>& warnings);
  void draw(vec2 corner, float width, bool with_warnings);

 private:
  std::string error_;
  std::vector<std::string> warnings_;
  bool dismissed_ = false;
};

}  // namespace grotto::ui
