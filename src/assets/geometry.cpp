#include "assets/geometry.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace grotto {
namespace {

// Numbers the distinct values of `key_of`, bit for bit.
template <class KeyOf>
std::vector<uint32_t> group_by(const std::vector<Vertex>& vertices, KeyOf key_of) {
  std::vector<decltype(key_of(Vertex()))> keys(vertices.size());
  std::ranges::transform(vertices, keys.begin(), key_of);
  std::vector<uint32_t> groups(keys.size());
  std::vector<uint32_t> each((keys.size() + 2) / 3 * 3);  // the library wants whole triangles
  std::iota(each.begin(), each.begin() + std::ssize(keys), 0);
  meshopt_generateVertexRemap(groups.data(), each.data(), each.size(), keys.data(), keys.size(),
                              sizeof(keys[0]));
  return groups;
}

// The faces that meet at each position.
class Fans {
 public:
  explicit Fans(const Geometry& geometry) : groups_(position_groups(geometry)), starts_(groups_.size() + 1) {
    for (const Face& face : geometry.faces) {
      for (const uint32_t corner : face.corners) ++starts_[groups_[corner]];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    faces_.resize(starts_.back());
    for (uint32_t i = 0; i < geometry.faces.size(); ++i) {
      for (const uint32_t corner : geometry.faces[i].corners) faces_[--starts_[groups_[corner]]] = i;
    }
  }
  std::span<const uint32_t> around(uint32_t vertex) const {
    return {faces_.data() + starts_[groups_[vertex]], faces_.data() + starts_[groups_[vertex] + 1]};
  }

 private:
  std::vector<uint32_t> groups_;
  std::vector<uint32_t> starts_;
  std::vector<uint32_t> faces_;
};

// Gives `vertex` this normal, or finds or makes a copy that has it. `copies` chains each vertex to its next.
uint32_t with_normal(Geometry& geometry, std::vector<uint32_t>& copies, uint32_t vertex, vec3 normal) {
  if (geometry.vertices[vertex].normal == vec3(0)) geometry.vertices[vertex].normal = normal;
  uint32_t at = vertex;
  for (int tries = 0; tries < 8; ++tries, at = copies[at]) {
    if (geometry.vertices[at].normal == normal) return at;
  }
  const uint32_t copy = geometry.add(Vertex(geometry.vertices[vertex]));
  geometry.vertices[copy].normal = normal;
  copies.push_back(copies[vertex]);
  return copies[vertex] = copy;
}

glm::u8vec4 to_bytes(vec4 value) { return glm::clamp(value, 0.0F, 1.0F) * 255.0F + 0.5F; }

}  // namespace

quat aim_y(vec3 direction) {
  const vec3 y = unit(direction);
  const vec3 level = glm::cross(vec3(0, 1, 0), y);
  const vec3 x = glm::length(level) < 1e-5F ? vec3(1, 0, 0) : unit(level.x < 0 ? -level : level);
  return glm::quat_cast(glm::mat3(x, y, glm::cross(x, y)));
}

uint32_t Geometry::add(const Vertex& vertex) {
  vertices.push_back(vertex);
  return vertices.size() - 1;
}

void Geometry::add_triangle(uint32_t a, uint32_t b, uint32_t c) {
  const Face face{{a, b, c}};
  for (int i = 0; i < 3; ++i) {
    if (corner(face, i) == corner(face, i + 1)) return;
  }
  faces.push_back(face);
}

void Geometry::add_grid(int columns, int rows, const std::function<Vertex(int, int)>& vertex_at) {
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const uint32_t top = add(vertex_at(column, row));
      if (row == 0 || column == 0) continue;
      const uint32_t bottom = top - columns - 1;
      add_triangle(bottom - 1, bottom, top);
      add_triangle(bottom - 1, top, top - 1);
    }
  }
}

std::span<Vertex> Geometry::append(const Geometry& other, const Transform& transform) {
  const size_t first = vertices.size();
  vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
  const auto added = std::span(vertices).subspan(first);
  if (transform != Transform()) {
    for (Vertex& vertex : added) {
      vertex.position = transform * vertex.position;
      vertex.normal = transform_normal(transform, vertex.normal);
    }
  }
  for (Face face : other.faces) {
    for (uint32_t& index : face.corners) index += first;
    if (is_mirror(transform)) std::swap(face.corners[1], face.corners[2]);
    if (face.piece != 0) face.piece += pieces;
    faces.push_back(face);
  }
  pieces += other.pieces;
  omitted += other.omitted;
  return added;
}

Bounds Geometry::bounds() const {
  Bounds all;
  for (const Vertex& vertex : vertices) all.add(vertex.position);
  return all;
}

// Adding zero turns -0 into +0.
std::vector<uint32_t> position_groups(const Geometry& geometry) {
  return group_by(geometry.vertices, [](const Vertex& vertex) { return vertex.position + 0.0F; });
}

void weld(Geometry& geometry) {
  const auto groups = group_by(geometry.vertices, [](const Vertex& vertex) { return vertex; });
  std::vector<uint32_t> moved_to(groups.size(), ~0U);
  const std::vector<Vertex> old = std::exchange(geometry.vertices, {});
  for (Face& face : geometry.faces) {
    for (uint32_t& corner : face.corners) {
      uint32_t& index = moved_to[groups[corner]];
      if (index == ~0U) index = geometry.add(old[corner]);
      corner = index;
    }
  }
}

void turn_inside_out(Geometry& geometry) {
  for (Vertex& vertex : geometry.vertices) vertex.normal = -vertex.normal;
  for (Face& face : geometry.faces) std::swap(face.corners[1], face.corners[2]);
}

void make_one_piece(Geometry& geometry) {
  for (Face& face : geometry.faces) face.piece = 1;
  geometry.pieces = 1;
}

void fill_normals(Geometry& geometry, float crease_degrees) {
  constexpr size_t widest_smooth_fan = 256;  // the work grows with the square of a fan's size
  std::vector<bool> missing;
  for (const Vertex& vertex : geometry.vertices) missing.push_back(vertex.normal == vec3(0));
  if (std::find(missing.begin(), missing.end(), true) == missing.end()) return;

  std::vector<vec4> planes;  // normal and area
  for (const Face& face : geometry.faces) {
    const vec3 area = geometry.area_vector(face);
    planes.emplace_back(unit(area), glm::length(area));
  }
  const Fans fans(geometry);
  const float limit = std::cos(glm::radians(crease_degrees)) - 1e-5F;
  std::vector<uint32_t> copies(geometry.vertices.size());
  std::iota(copies.begin(), copies.end(), 0);
  for (size_t i = 0; i < planes.size(); ++i) {
    for (uint32_t& corner : geometry.faces[i].corners) {
      if (!missing[corner]) continue;
      vec3 sum(0);
      const auto fan = fans.around(corner);
      for (const uint32_t other : fan.first(fan.size() > widest_smooth_fan ? 0 : fan.size())) {
        if (glm::dot(vec3(planes[i]), vec3(planes[other])) >= limit)
          sum += vec3(planes[other]) * planes[other].w;
      }
      corner = with_normal(geometry, copies, corner, unit(sum == vec3(0) ? vec3(planes[i]) : sum));
    }
  }
}

void refresh_normals(Geometry& geometry) {
  const auto groups = group_by(geometry.vertices, [](const Vertex& vertex) {
    return std::array{vertex.position + 0.0F, glm::round(vertex.normal * 64.0F) + 0.0F};
  });
  std::vector<vec3> sums(groups.size(), vec3(0));
  for (const Face& face : geometry.faces) {
    for (const uint32_t corner : face.corners) sums[groups[corner]] += geometry.area_vector(face);
  }
  for (size_t i = 0; i < groups.size(); ++i) geometry.vertices[i].normal = unit(sums[groups[i]]);
}

void project_uvs(Geometry& geometry, int grain) {
  for (Face& face : geometry.faces) {
    const vec3 normal = unit(geometry.area_vector(face));
    // The bias makes both halves of a 45-degree bevel choose alike.
    const vec3 facing = glm::abs(normal) + vec3(0.02F, 0.01F, 0);
    const int axis = facing.x == largest(facing) ? 0 : facing.y == largest(facing) ? 1 : 2;
    vec3 front(0);
    vec3 up(0);
    front[axis] = glm::sign(normal[axis]);
    up[axis == grain ? (grain + 1) % 3 : grain] = 1;
    for (uint32_t& corner : face.corners) {
      Vertex vertex = geometry.vertices[corner];
      vertex.uv = vec2(glm::dot(vertex.position, glm::cross(up, front)), glm::dot(vertex.position, up));
      corner = geometry.add(vertex);
    }
  }
  weld(geometry);
}

MeshVertex pack(const Vertex& vertex) {
  return {vertex.position, vertex.normal, vertex.uv,
          to_bytes(vec4(srgb_from_linear(glm::max(vertex.color, 0.0F)), vertex.sky)), to_bytes(vertex.paint)};
}

Vertex unpack(const MeshVertex& vertex) {
  const vec4 color = vec4(vertex.color) / 255.0F;
  return {vertex.position,         vertex.normal, vertex.uv,
          linear_from_srgb(color), color.a,       vec4(vertex.paint) / 255.0F};
}

}  // namespace grotto
