#pragma once

#include <map>
#include <memory>

#include "gl/program.h"
#include "gl/texture.h"

namespace grotto {

// The textures that parameters name: image files, and GLSL files that are baked.
class TextureCache {
 public:
  // No path gives white. A missing file gives a chequered placeholder and a warning.
  std::shared_ptr<const gl::Texture> get(const Path& file, bool color, Composer& composer, Inputs& inputs);
  // Forgets textures that nothing else holds.
  void trim();
  size_t bytes() const;
  // The shaders of those that are baked.
  std::vector<Shader> shaders() const;

 private:
  struct Entry {
    Stamp stamp;
    Shader shader;
    std::shared_ptr<const gl::Texture> texture;
  };
  std::map<std::pair<Path, bool>, Entry> entries_;
};

}  // namespace grotto
