#pragma once

#include <string>

namespace grotto::ui {

// The texture of docs/pictures/NAME.jpg, or of a made-up landscape where there is no such picture.
class Thumbnail {
 public:
  explicit Thumbnail(const std::string& name);
  ~Thumbnail();
  Thumbnail(const Thumbnail&) = delete;
  Thumbnail& operator=(const Thumbnail&) = delete;

  unsigned texture() const { return texture_; }

 private:
  unsigned texture_ = 0;
};

}  // namespace grotto::ui
