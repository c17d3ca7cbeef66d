#include "tools/model_checks.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <glm/gtx/hash.hpp>
#include <span>
#include <unordered_map>
#include <unordered_set>

#include "tools/inventory.h"

namespace grotto {
namespace {

std::span<const uint32_t> indices_of(const Mesh& mesh, const MeshPart& part) {
  return std::span(mesh.indices).subspan(part.lods[0].first_index, part.lods[0].index_count);
}

// For each vertex, the first at the same position. Seams and hard edges split vertices without opening the
// surface.
std::vector<uint32_t> welded(const Mesh& mesh) {
  std::unordered_map<vec3, uint32_t> first;
  std::vector<uint32_t> numbers(mesh.vertices.size());
  for (uint32_t i = 0; i < numbers.size(); ++i)
    numbers[i] = first.try_emplace(mesh.vertices[i].position, i).first->second;
  return numbers;
}

glm::dvec3 area_vector(const Mesh& mesh, const uint32_t* corners) {
  const auto at = [&](int corner) { return glm::dvec3(mesh.vertices[corners[corner]].position); };
  return glm::cross(at(1) - at(0), at(2) - at(0));
}

struct Surface {
  size_t open_edges = 0;
  size_t clashing_edges = 0;  // whose two faces look opposite ways
  size_t against_normals = 0;
  double volume = 0;

  explicit Surface(const Mesh& mesh) {
    const std::vector<uint32_t> weld = welded(mesh);
    std::unordered_map<glm::uvec2, ivec2> edges;  // how often each is run one way, and the other
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
      const uint32_t* corners = &mesh.indices[i];
      vec3 normals(0);
      for (int corner = 0; corner < 3; ++corner) {
        const uint32_t from = weld[corners[corner]];
        const uint32_t to = weld[corners[(corner + 1) % 3]];
        ++edges[{std::min(from, to), std::max(from, to)}][from < to ? 0 : 1];
        normals += mesh.vertices[corners[corner]].normal;
      }
      const glm::dvec3 area = area_vector(mesh, corners);
      if (glm::dot(area, glm::dvec3(normals)) < 0) ++against_normals;
      volume += glm::dot(area, glm::dvec3(mesh.vertices[corners[0]].position - mesh.bounds.center())) / 6;
    }
    for (const auto& [edge, runs] : edges) {
      if (runs.x + runs.y == 1) ++open_edges;
      if (runs.x + runs.y == 2 && runs.x != runs.y) ++clashing_edges;
    }
  }
};

bool lacks_uvs(const Mesh& mesh, const MeshPart& part) {
  const MeshMaterial& material = mesh.materials[part.material];
  if (material.color_map.empty() && material.normal_map.empty() && material.opacity_map.empty()) return false;
  const auto indices = indices_of(mesh, part);
  return std::ranges::all_of(indices,
                             [&](uint32_t i) { return mesh.vertices[i].uv == mesh.vertices[indices[0]].uv; });
}

}  // namespace

std::vector<std::string> remove_useless_faces(Mesh& mesh) {
  const std::vector<uint32_t> weld = welded(mesh);
  std::unordered_set<glm::uvec3> seen;
  std::vector<uint32_t> kept;
  size_t flat = 0;
  size_t repeated = 0;
  mesh.bounds = {};
  for (MeshPart& part : mesh.parts) {
    const auto indices = indices_of(mesh, part);
    const size_t first = kept.size();
    for (size_t i = 0; i < indices.size(); i += 3) {
      // The winding stays in the key, since a face and its back make a two-sided card.
      std::array key{weld[indices[i]], weld[indices[i + 1]], weld[indices[i + 2]]};
      std::rotate(key.begin(), std::ranges::min_element(key), key.end());
      if (area_vector(mesh, &indices[i]) == glm::dvec3(0)) {
        ++flat;
      } else if (!seen.emplace(key[0], key[1], key[2]).second) {
        ++repeated;
      } else {
        kept.insert(kept.end(), &indices[i], &indices[i] + 3);
      }
    }
    part.lods = {{static_cast<uint32_t>(first), static_cast<uint32_t>(kept.size() - first)}};
  }
  for (const uint32_t index : kept) mesh.bounds.add(mesh.vertices[index].position);
  mesh.indices = std::move(kept);
  std::erase_if(mesh.parts, [](const MeshPart& part) { return part.lods[0].index_count == 0; });
  std::vector<std::string> done;
  if (flat > 0) done.push_back(fmt::format("triangles with no area were left out: {}", flat));
  if (repeated > 0) done.push_back(fmt::format("triangles that repeat another were left out: {}", repeated));
  return done;
}

std::vector<std::string> find_model_faults(const Mesh& mesh) {
  std::vector<std::string> faults;
  const Surface surface(mesh);
  const size_t triangles = mesh.triangle_count();
  if (triangles > oversized_triangles)
    faults.push_back(
        fmt::format(R"({} triangles is heavy; "triangles" in its shape simplifies it)", triangles));
  const vec3 size = mesh.bounds.size();
  // Small holes hardly change the volume, but an open sheet has none to speak of.
  if (surface.open_edges * 10 < triangles && surface.volume < -1e-3 * size.x * size.y * size.z &&
      size.x * size.y * size.z > 0)
    faults.emplace_back(
        R"(it is inside out; unless it is a room, flip its normals or give its shape "faces": "back")");
  if (surface.clashing_edges > 0) {
    faults.push_back(
        fmt::format("neighbouring faces look opposite ways along {} edges; recalculate its normals",
                    surface.clashing_edges));
  }
  if (surface.against_normals * 100 > triangles) {
    faults.push_back(
        fmt::format("{} triangles face away from their normals; apply any negative scale before exporting",
                    surface.against_normals));
  }
  if (surface.open_edges > 0) {
    faults.push_back(
        fmt::format(R"({} edges are open; if the back of a face can be seen, make its material "two_sided")",
                    surface.open_edges));
  }
  for (const MeshPart& part : mesh.parts) {
    if (lacks_uvs(mesh, part))
      faults.push_back(
          fmt::format(R"("{}" has textures, but its faces have no UVs)", mesh.materials[part.material].name));
  }
  return faults;
}

}  // namespace grotto
