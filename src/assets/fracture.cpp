#include "assets/fracture.h"

#include <algorithm>
#include <array>
#include <map>

namespace grotto {
namespace {

constexpr float thickness_share = 0.012F;  // of the mesh's diagonal

struct ShardFace {
  std::array<MeshVertex, 3> corners;
  uint32_t material;

  vec3 center() const { return (corners[0].position + corners[1].position + corners[2].position) / 3.0F; }
};

std::vector<ShardFace> faces_of(const Mesh& mesh) {
  std::vector<ShardFace> faces;
  for (const MeshPart& part : mesh.parts) {
    const MeshLod& lod = part.lods.front();
    for (uint32_t i = lod.first_index; i < lod.first_index + lod.index_count; i += 3) {
      faces.push_back({{mesh.vertices[mesh.indices[i]], mesh.vertices[mesh.indices[i + 1]],
                        mesh.vertices[mesh.indices[i + 2]]},
                       part.material});
    }
  }
  return faces;
}

// Each new cell grows from the face that is farthest from all the cells so far.
std::vector<std::vector<ShardFace>> split_into_cells(const std::vector<ShardFace>& faces, int count) {
  std::vector<float> gaps(faces.size(), std::numeric_limits<float>::max());
  std::vector<int> owners(faces.size());
  for (int cell = 0; cell < count && !faces.empty(); ++cell) {
    const vec3 seed = faces[std::ranges::max_element(gaps) - gaps.begin()].center();
    for (size_t i = 0; i < faces.size(); ++i) {
      const float gap = glm::distance(faces[i].center(), seed);
      if (gap >= gaps[i]) continue;
      gaps[i] = gap;
      owners[i] = cell;
    }
  }
  std::vector<std::vector<ShardFace>> cells(count);
  for (size_t i = 0; i < faces.size(); ++i) cells[owners[i]].push_back(faces[i]);
  std::erase_if(cells, [](const auto& cell) { return cell.empty(); });
  return cells;
}

void add_shard(Mesh& shards, const std::vector<ShardFace>& faces, float thickness) {
  MeshPart part{faces[0].material, {}, {{static_cast<uint32_t>(shards.indices.size())}}};
  const auto add = [&](std::initializer_list<MeshVertex> corners, const vec3* normal = nullptr) {
    for (const MeshVertex& corner : corners) {
      shards.indices.push_back(shards.vertices.size());
      shards.vertices.push_back(corner);
      if (normal != nullptr) shards.vertices.back().normal = *normal;
      part.bounds.add(corner.position);
    }
  };
  const auto inner = [&](MeshVertex corner) {
    corner.position -= corner.normal * thickness;
    corner.normal = -corner.normal;
    return corner;
  };
  const auto edge_key = [](vec3 from, vec3 to) {
    return std::array{from.x, from.y, from.z, to.x, to.y, to.z};
  };

  std::map<std::array<float, 6>, std::pair<MeshVertex, MeshVertex>> open_edges;
  for (const ShardFace& face : faces) {
    const auto& [a, b, c] = face.corners;
    add({a, b, c, inner(c), inner(b), inner(a)});
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
      if (open_edges.erase(edge_key(to.position, from.position)) == 0)
        open_edges[edge_key(from.position, to.position)] = {from, to};
    }
  }
  for (const auto& [key, edge] : open_edges) {
    const auto& [from, to] = edge;
    const vec3 across = glm::cross(to.position - from.position, from.normal);
    const vec3 outward = across / std::max(glm::length(across), 1e-20F);
    add({to, from, inner(from), to, inner(from), inner(to)}, &outward);
  }
  part.lods[0].index_count = shards.indices.size() - part.lods[0].first_index;
  shards.parts.push_back(std::move(part));
}

}  // namespace

Mesh fracture(const Mesh& mesh, int count) {
  Mesh shards{.materials = mesh.materials, .bounds = mesh.bounds, .color_is_paint = mesh.color_is_paint};
  for (const auto& cell : split_into_cells(faces_of(mesh), count))
    add_shard(shards, cell, thickness_share * glm::length(mesh.bounds.size()));
  return shards;
}

}  // namespace grotto
