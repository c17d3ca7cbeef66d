#include "render/mesh_buffers.h"

#include <array>
#include <bit>

#include "render/gpu_layouts.h"

namespace grotto {
namespace {

// Octahedral mapping (Cigolle et al. 2014).
uint32_t pack_normal(vec3 normal) {
  normal /= std::max(std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z), 1e-20F);
  const vec2 sign(normal.x < 0 ? -1 : 1, normal.y < 0 ? -1 : 1);
  return glm::packSnorm2x16(normal.z >= 0 ? vec2(normal)
                                          : (1.0F - glm::abs(vec2(normal.y, normal.x))) * sign);
}

uint32_t pack_bytes(glm::u8vec4 bytes) {
  return std::bit_cast<uint32_t>(std::array{bytes.r, bytes.g, bytes.b, bytes.a});
}

}  // namespace

MeshBuffers::MeshBuffers(std::vector<std::shared_ptr<const Mesh>> all) : meshes(std::move(all)) {
  std::vector<gpu::PackedVertex> packed;
  std::vector<uint32_t> joined;
  for (const auto& mesh : meshes) {
    first_index.push_back(joined.size());
    for (const uint32_t index : mesh->indices) joined.push_back(index + packed.size());
    for (const MeshVertex& vertex : mesh->vertices) {
      packed.push_back({vertex.position, pack_normal(vertex.normal), vertex.uv, pack_bytes(vertex.color),
                        pack_bytes(vertex.paint)});
    }
  }
  vertices = gl::Buffer::holding("vertices", packed);
  indices = gl::Buffer::holding("indices", joined);
}

}  // namespace grotto
