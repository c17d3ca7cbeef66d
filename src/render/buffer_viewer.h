#pragma once

#include "render/pipeline.h"

namespace grotto {

std::vector<BufferInfo> list_buffers(const Pipeline& pipeline);
// Throws an Error with the nearest name.
const gl::Texture& find_texture(const Pipeline& pipeline, const std::string& name);

// Draws an intermediate buffer over the finished picture.
class BufferViewer {
 public:
  void draw(const Pipeline& pipeline, const BufferView& view);

 private:
  BufferView shown_;
  std::unique_ptr<BoundProgram> program_;
};

}  // namespace grotto
