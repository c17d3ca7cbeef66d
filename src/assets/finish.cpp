#include "assets/finish.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "assets/parallel.h"
#include "assets/simplify.h"

namespace grotto {
namespace {

constexpr float chunk_metres = 12;
constexpr size_t light_chunk_triangles = 6000;
constexpr size_t heavy_chunk_triangles = 32'768;  // split at any size
constexpr size_t fewest_pieces = 12;              // thinning stops here
constexpr size_t fewest_triangles = 24;
constexpr float level_share = 0.4F;

using Faces = std::vector<Face>;

// One part, with vertices of its own.
struct Chunk {
  Geometry geometry;
  std::vector<Simplified> levels;
};

std::map<uint32_t, Faces> by_material(const Geometry& geometry) {
  std::map<uint32_t, Faces> groups;
  for (const Face& face : geometry.faces) groups[face.material].push_back(face);
  return groups;
}

std::vector<uint32_t> indices_of(std::span<const Face> faces) {
  std::vector<uint32_t> indices;
  indices.reserve(faces.size() * 3);
  for (const Face& face : faces) indices.insert(indices.end(), face.corners.begin(), face.corners.end());
  return indices;
}

Bounds bounds_of(const Geometry& geometry, std::span<const Face> faces) {
  Bounds bounds;
  for (const Face& face : faces) {
    for (int i = 0; i < 3; ++i) bounds.add(geometry.corner(face, i));
  }
  return bounds;
}

// Halves `faces` across their longest axis until each share is small or light. Pieces stay whole.
void split(const Geometry& geometry, const std::vector<vec3>& piece_places, std::span<Face> faces,
           std::vector<std::span<Face>>& shares) {
  const auto place = [&](const Face& face) {
    return face.piece == 0 ? geometry.corner(face, 0) : piece_places[face.piece];
  };
  Bounds bounds;
  for (const Face& face : faces) bounds.add(place(face));
  const vec3 size = bounds.size();
  const int axis = size.x == largest(size) ? 0 : size.z == largest(size) ? 2 : 1;
  size_t lower = 0;
  if (faces.size() > (size[axis] > chunk_metres ? light_chunk_triangles : heavy_chunk_triangles)) {
    std::vector<float> along(faces.size());
    std::ranges::transform(faces, along.begin(), [&](const Face& face) { return place(face)[axis]; });
    const auto median = along.begin() + std::ssize(along) / 2;
    std::ranges::nth_element(along, median);
    lower = std::partition(faces.begin(), faces.end(),
                           [&](const Face& face) { return place(face)[axis] < *median; }) -
            faces.begin();
  }
  if (lower == 0) {
    shares.push_back(faces);
    return;
  }
  split(geometry, piece_places, faces.first(lower), shares);
  split(geometry, piece_places, faces.subspan(lower), shares);
}

// Copies faces and their vertices from `source` to `target`, which may be the same.
Faces copy_faces(const Geometry& source, std::span<const Face> faces, Geometry& target) {
  std::unordered_map<uint32_t, uint32_t> moved_to(faces.size());
  Faces copies(faces.begin(), faces.end());
  for (Face& face : copies) {
    for (uint32_t& corner : face.corners) {
      const auto [entry, added] = moved_to.try_emplace(corner);
      if (added) entry->second = target.add(Vertex(source.vertices[corner]));
      corner = entry->second;
    }
  }
  return copies;
}

// Keeps `count` of the pieces, enlarged to cover what they all did (Cook et al. 2007, stochastic
// simplification).
Simplified thin(Geometry& geometry, const std::vector<Faces>& pieces, size_t count) {
  const float growth = std::sqrt(share(pieces.size(), count));
  Faces kept;
  float radius = 0;
  for (const Faces& piece : std::span(pieces).first(count)) {
    const Bounds bounds = bounds_of(geometry, piece);
    const size_t first = geometry.vertices.size();
    const Faces copies = copy_faces(geometry, piece, geometry);
    for (Vertex& vertex : std::span(geometry.vertices).subspan(first)) {
      vertex.position = glm::mix(bounds.center(), vertex.position, growth);
    }
    kept.insert(kept.end(), copies.begin(), copies.end());
    radius += largest(bounds.size()) / 2 * share(1, count);
  }
  // An outline moves by up to the growth of a piece's radius, and by half of that on average.
  return {indices_of(kept), radius * (growth - 1) / 2};
}

std::vector<Simplified> make_levels(Geometry& geometry, bool lock_border) {
  std::map<uint32_t, Faces> by_piece;  // by hash, so that any first few are spread over the whole
  for (const Face& face : geometry.faces) by_piece[face.piece == 0 ? 0 : hash(face.piece)].push_back(face);
  std::vector<Simplified> levels{{indices_of(geometry.faces)}};
  std::vector<Faces> pieces;
  const bool thins = by_piece.size() > 2 * fewest_pieces;
  Coarsener coarsener(geometry, thins ? indices_of(by_piece[0]) : levels[0].indices, lock_border);
  for (auto& [order, faces] : by_piece) {
    if (thins && order != 0) pieces.push_back(std::move(faces));
  }
  size_t piece_count = pieces.size();
  while (levels.size() < max_lods && levels.back().indices.size() / 3 > fewest_triangles) {
    const Simplified& solid = coarsener.next(level_share);
    piece_count = std::max(static_cast<size_t>(static_cast<float>(piece_count) * level_share), fewest_pieces);
    Simplified level = thins ? thin(geometry, pieces, piece_count) : Simplified();
    level.indices.insert(level.indices.end(), solid.indices.begin(), solid.indices.end());
    level.error = std::max({level.error, solid.error, levels.back().error});
    if (level.indices.size() * 5 > levels.back().indices.size() * 4) break;
    levels.push_back(std::move(level));
  }
  return levels;
}

// Orders triangles for the vertex cache and vertices for fetching, and drops unused vertices.
void optimise(Chunk& chunk) {
  std::vector<Vertex>& vertices = chunk.geometry.vertices;
  std::vector<Vertex> ordered;
  std::vector<uint32_t> moved_to(vertices.size(), ~0U);
  for (auto& [indices, error] : chunk.levels) {
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices.size());
    for (uint32_t& index : indices) {
      if (moved_to[index] == ~0U) {
        moved_to[index] = ordered.size();
        ordered.push_back(vertices[index]);
      }
      index = moved_to[index];
    }
  }
  vertices = std::move(ordered);
}

void add_part(Mesh& mesh, const MeshMaterial& material, const std::vector<Simplified>& levels,
              uint32_t first_vertex) {
  if (mesh.materials.empty() || mesh.materials.back() != material) mesh.materials.push_back(material);
  MeshPart part{static_cast<uint32_t>(mesh.materials.size() - 1)};
  for (const auto& [indices, error] : levels) {
    part.lods.push_back(
        {static_cast<uint32_t>(mesh.indices.size()), static_cast<uint32_t>(indices.size()), error});
    for (const uint32_t index : indices) {
      mesh.indices.push_back(first_vertex + index);
      part.bounds.add(mesh.vertices[first_vertex + index].position);
    }
  }
  for (const uint32_t index : levels[0].indices)
    mesh.bounds.add(mesh.vertices[first_vertex + index].position);
  mesh.parts.push_back(std::move(part));
}

}  // namespace

Mesh plain_mesh(const Geometry& geometry, const std::vector<MeshMaterial>& materials) {
  Mesh mesh;
  mesh.vertices.reserve(geometry.vertices.size());
  mesh.indices.reserve(3 * geometry.faces.size());
  std::ranges::transform(geometry.vertices, std::back_inserter(mesh.vertices), pack);
  for (const auto& [material, faces] : by_material(geometry))
    add_part(mesh, materials[material], {{indices_of(faces)}}, 0);
  return mesh;
}

Mesh finished_mesh(const Geometry& geometry, const std::vector<MeshMaterial>& materials) {
  std::vector<vec3> piece_places(geometry.pieces + 1);
  for (const Face& face : geometry.faces) piece_places[face.piece] = geometry.corner(face, 0);
  auto groups = by_material(geometry);
  std::vector<std::span<Face>> shares;
  for (auto& [material, faces] : groups) split(geometry, piece_places, faces, shares);

  std::vector<Chunk> chunks(shares.size());
  parallel_for(chunks.size(), [&](size_t i) {
    Chunk& chunk = chunks[i];
    chunk.geometry.faces = copy_faces(geometry, shares[i], chunk.geometry);
    // Neighbouring chunks may be drawn at different levels, so their shared border must not move.
    chunk.levels = make_levels(chunk.geometry, shares[i].size() < groups.at(shares[i][0].material).size());
    optimise(chunk);
  });
  Mesh mesh;
  mesh.vertices.reserve(geometry.vertices.size());
  mesh.indices.reserve(5 * geometry.faces.size());  // with the levels of detail
  for (size_t i = 0; i < chunks.size(); ++i) {
    const uint32_t first_vertex = mesh.vertices.size();
    std::ranges::transform(chunks[i].geometry.vertices, std::back_inserter(mesh.vertices), pack);
    add_part(mesh, materials[shares[i][0].material], chunks[i].levels, first_vertex);
  }
  return mesh;
}

}  // namespace grotto
