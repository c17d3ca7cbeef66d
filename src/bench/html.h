#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assets/image.h"

// Pieces of a page that needs no other file. All of them escape the text that they are given.
namespace grotto::html {

std::string escape(std::string_view text);

// A small copy of an 8-bit picture.
Image thumbnail_of(const Image& picture);
std::string image(const Image& picture, std::string_view description);

struct Line {
  std::string label;
  std::string style;  // a CSS class
  std::vector<double> ms;
};
// Times against frame number.
std::string line_plot(const std::vector<Line>& lines);

struct Bar {
  std::string label;
  double ms = 0;
  std::string note;
};
std::string bar_plot(const std::vector<Bar>& bars);

}  // namespace grotto::html
