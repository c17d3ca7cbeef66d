#pragma once

#include <glad/gl.h>

#include <string_view>
#include <utility>

namespace grotto::gl {

// Owns one GL object. `Kind` is its identifier for glObjectLabel.
template <GLenum Kind>
class Handle {
 public:
  Handle() = default;
  // `target` is for textures, queries and shaders. The name shows in debuggers and the driver's messages.
  explicit Handle(std::string_view name, GLenum target = 0) {
    if constexpr (Kind == GL_BUFFER) glCreateBuffers(1, &id_);
    if constexpr (Kind == GL_TEXTURE) glCreateTextures(target, 1, &id_);
    if constexpr (Kind == GL_SAMPLER) glCreateSamplers(1, &id_);
    if constexpr (Kind == GL_FRAMEBUFFER) glCreateFramebuffers(1, &id_);
    if constexpr (Kind == GL_VERTEX_ARRAY) glCreateVertexArrays(1, &id_);
    if constexpr (Kind == GL_QUERY) glCreateQueries(target, 1, &id_);
    if constexpr (Kind == GL_SHADER) id_ = glCreateShader(target);
    if constexpr (Kind == GL_PROGRAM) id_ = glCreateProgram();
    name = name.substr(0, 255);
    glObjectLabel(Kind, id_, static_cast<GLsizei>(name.size()), name.data());
  }
  Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~Handle() {
    if (id_ == 0) return;
    if constexpr (Kind == GL_BUFFER) glDeleteBuffers(1, &id_);
    if constexpr (Kind == GL_TEXTURE) glDeleteTextures(1, &id_);
    if constexpr (Kind == GL_SAMPLER) glDeleteSamplers(1, &id_);
    if constexpr (Kind == GL_FRAMEBUFFER) glDeleteFramebuffers(1, &id_);
    if constexpr (Kind == GL_VERTEX_ARRAY) glDeleteVertexArrays(1, &id_);
    if constexpr (Kind == GL_QUERY) glDeleteQueries(1, &id_);
    if constexpr (Kind == GL_SHADER) glDeleteShader(id_);
    if constexpr (Kind == GL_PROGRAM) glDeleteProgram(id_);
  }

  GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
};

using Sampler = Handle<GL_SAMPLER>;
using VertexArray = Handle<GL_VERTEX_ARRAY>;

}  // namespace grotto::gl
