#pragma once

#include <deque>

#include "app/commands.h"
#include "ui/theme.h"
#include "ui/window.h"

namespace grotto::ui {

// The box where commands are typed, with their output, history and completion.
class Console {
 public:
  bool shown() const { return shown_; }
  void toggle();
  // Follows its keys, and draws between the two edges of `span`. Returns a line that the user entered.
  std::optional<std::string> draw(const Commands& commands, CommandHost& host, Window& window, vec2 span);
  void print(std::string line, ImU32 tint = color::text);
  void clear() { lines_.clear(); }

 private:
  void draw_input(const Commands& commands, CommandHost& host);
  void draw_output(float height);
  void draw_suggestions(const Commands& commands);
  void type(ImGuiInputTextCallbackData& data, const Commands& commands, CommandHost& host);
  std::string completed(const std::string& line, const Commands& commands, CommandHost& host);
  std::string recalled(int step, const std::string& line);

  bool shown_ = false;
  bool typing_ = false;  // the input box has the keyboard
  bool scroll_down_ = false;
  std::deque<std::pair<std::string, ImU32>> lines_;
  std::string input_;
  std::vector<std::string> history_;
  size_t recalled_ = 0;  // how far back in the history the input is
  std::string unfinished_;
  Commands::Completion offered_;
  std::optional<std::string> offered_for_;
  std::optional<size_t> cycled_;  // which of the offered words Tab has put in
};

}  // namespace grotto::ui
