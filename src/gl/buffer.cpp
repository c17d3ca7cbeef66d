#include "gl/buffer.h"

#include <algorithm>

#include "gl/context.h"

namespace grotto::gl {

Buffer::Buffer(const std::string& name, size_t bytes)
    : buffer_(name),
      words_(name, GL_TEXTURE_BUFFER),
      quads_(name, GL_TEXTURE_BUFFER),
      bytes_(std::max<size_t>((bytes + 15) / 16 * 16, 16)) {
  glNamedBufferStorage(id(), static_cast<GLsizeiptr>(bytes_), nullptr, GL_DYNAMIC_STORAGE_BIT);
  check_memory(name, bytes_);
  clear();
  glTextureBuffer(words(), GL_R32UI, id());
  glTextureBuffer(quads(), GL_RGBA32UI, id());
}

void Buffer::clear() const {
  glClearNamedBufferData(id(), GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
}

void Buffer::write_bytes(const void* data, size_t bytes, size_t offset) const {
  if (bytes > 0)
    glNamedBufferSubData(id(), static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes), data);
}

std::vector<std::byte> Buffer::read() const {
  std::vector<std::byte> data(bytes_);
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
  glGetNamedBufferSubData(id(), 0, static_cast<GLsizeiptr>(bytes_), data.data());
  return data;
}

}  // namespace grotto::gl
