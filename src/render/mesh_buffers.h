#pragma once

#include <memory>
#include <vector>

#include "assets/mesh.h"
#include "gl/buffer.h"

namespace grotto {

// All of a scene's meshes, in one vertex and one index buffer.
struct MeshBuffers {
  explicit MeshBuffers(std::vector<std::shared_ptr<const Mesh>> all);

  std::vector<std::shared_ptr<const Mesh>> meshes;
  std::vector<uint32_t> first_index;  // of each mesh
  gl::Buffer vertices;
  gl::Buffer indices;
};

}  // namespace grotto
