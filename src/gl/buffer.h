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
  Buffer(const std::string& name, size_t bytes);
  template <class T>
  static Buffer holding(const std::string& name, const std::vector<T>& items) {
    Buffer buffer(name, items.size() * sizeof(T));
    buffer.write(items);
    return buffer;
  }

  GLuint id() const { return buffer_.id(); }
  // The same memory as buffer textures of one and of four words a texel.
  GLuint words() const { return words_.id(); }
  GLuint quads() const { return quads_.id(); }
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
  Handle<GL_TEXTURE> words_, quads_;
  size_t bytes_ = 0;
};

}  // namespace grotto::gl
