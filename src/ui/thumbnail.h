#pragma once

#include <string>

#include "assets/image.h"

namespace grotto::ui {

// The texture of docs/pictures/NAME.jpg, or of a made-up landscape where there is no such picture.
class Thumbnail {
 public:
  explicit Thumbnail(const std::string& name);
  // Of 8 bits.
  explicit Thumbnail(const Image& image);
  ~Thumbnail();
  Thumbnail(const Thumbnail&) = delete;
  Thumbnail& operator=(const Thumbnail&) = delete;

  unsigned texture() const { return texture_; }

 private:
  unsigned texture_ = 0;
};

}  // namespace grotto::ui
