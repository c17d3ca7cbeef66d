#pragma once

#include <string>
#include <vector>

#include "effect/pass.h"
#include "gl/handle.h"

namespace grotto::gl {

const TextureFormat& format_named(std::string_view name);
int full_mip_count(ivec3 size);

struct TextureShape {
  GLenum target = GL_TEXTURE_2D;
  const TextureFormat* format = nullptr;
  ivec3 size{1};
  int levels = 1;
  bool repeat = false;
  bool nearest = false;
  bool srgb = false;  // for rgba8

  ivec3 level_size(int level) const;
  size_t bytes() const;
  bool operator==(const TextureShape&) const = default;
};

class Texture {
 public:
  Texture() = default;
  Texture(const std::string& name, const TextureShape& shape);

  GLuint id() const { return handle_.id(); }
  const TextureShape& shape() const { return shape_; }
  GLenum internal_format() const { return internal_format_; }
  // All levels. Depth goes to value.x and stencil to 0.
  void clear(vec4 value) const;
  std::vector<vec4> read(int level) const;

 private:
  Handle<GL_TEXTURE> handle_;
  TextureShape shape_;
  GLenum internal_format_ = 0;
};

class Framebuffer {
 public:
  // `layer` is for an array texture as `depth`.
  Framebuffer(const std::string& name, const std::vector<const Texture*>& colors, const Texture* depth,
              int layer = -1);

  // Binds it with a viewport that covers it.
  void bind() const;
  // Binds it to draw into one rectangle, whose depth it clears.
  void bind_cleared(ivec2 corner, ivec2 size) const;
  void clear_depth() const;
  void clear_color(int index, const Texture& texture, vec4 value) const;

 private:
  Handle<GL_FRAMEBUFFER> handle_;
  ivec2 size_;
};

}  // namespace grotto::gl
