#pragma once

#include <span>
#include <string>
#include <vector>

#include "gl/handle.h"

namespace grotto::gl {

// GL takes offsets into bound buffers as pointers.
inline const void* offset_pointer(size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

// A buffer of a fixed size that starts as zeros.
class Buffer {
 public:
  Buffer() = default;
  // With a `texel_format`, shaders can also read it as a buffer texture.
  Buffer(const std::string& name, size_t bytes, GLenum texel_format = 0);
  template <class T>
  static Buffer holding(const std::string& name, const std::vector<T>& items, GLenum texel_format = 0) {
    Buffer buffer(name, items.size() * sizeof(T), texel_format);
    buffer.write(items);
    return buffer;
  }

  GLuint id() const { return buffer_.id(); }
  GLuint texture() const { return texture_.id(); }
  size_t bytes() const { return bytes_; }

  void clear() const;
  void write_bytes(const void* data, size_t bytes, size_t offset = 0) const;
  template <class T>
  void write(const std::vector<T>& items, size_t first = 0) const {
    write_bytes(items.data(), items.size() * sizeof(T), first * sizeof(T));
  }
  std::vector<std::byte> read() const;

 private:
  Handle<GL_BUFFER> buffer_;
  Handle<GL_TEXTURE> texture_;
  size_t bytes_ = 0;
};

}  // namespace grotto::gl
