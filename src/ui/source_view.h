#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/math.h"

namespace grotto::ui {

// A shader's text, to read. It follows the file as that is saved.
class SourceView {
 public:
  // It opens at the function that starts on `line`, and marks it; 0 is none.
  SourceView(Path file, int line) : file_(std::move(file)), marked_first_(line) {}

  void draw(vec2 corner, vec2 size);

 private:
  void read();
  void draw_line(int number) const;

  Path file_;
  std::optional<Stamp> stamp_;
  std::vector<std::string> lines_;
  int marked_first_ = 0, marked_last_ = 0;
  int frames_to_scroll_ = 2;  // ImGui learns how far it can scroll a frame late
};

}  // namespace grotto::ui
