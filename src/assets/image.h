#pragma once

#include <cstdint>
#include <vector>

#include "base/files.h"
#include "base/math.h"

namespace grotto {

constexpr int max_image_side = 16384;

// Four channels, top row first.
struct Image {
  enum class Depth { Bits8, Bits16, Float };

  int width = 0;
  int height = 0;
  Depth depth = Depth::Bits8;
  std::vector<uint8_t> bytes;

  // As stored, with no gamma applied; whole numbers are scaled to reach 1.
  vec4 pixel(ivec2 at) const;
  // OpenGL keeps the bottom row first.
  void flip_rows();
};

Image load_image(const Path& file, Inputs& inputs);
// Its size and depth, with no pixels.
Image load_image_header(const Path& file, Inputs& inputs);
// Writes an 8-bit image's RGB.
void save_png(const Path& file, const Image& image);

}  // namespace grotto
