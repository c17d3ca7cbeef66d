#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "assets/mesh.h"

namespace grotto {

constexpr float tau = 6.28318530718F;

// `v` at length 1, or straight up if it has no length.
inline vec3 unit(vec3 v) {
  const float length = glm::length(v);
  return length > 1e-20F ? v / length : vec3(0, 1, 0);
}
inline float largest(vec3 v) { return glm::max(v.x, glm::max(v.y, v.z)); }
inline float smallest(vec3 v) { return -largest(-v); }
inline float share(size_t part, size_t whole) { return static_cast<float>(part) / static_cast<float>(whole); }
inline bool is_mirror(const Transform& transform) {
  return transform.scale.x * transform.scale.y * transform.scale.z < 0;
}
inline vec3 transform_normal(const Transform& transform, vec3 normal) {
  return unit(transform.rotation * (normal / transform.scale));
}
// The turn that takes +Y to `direction` and keeps X level.
quat aim_y(vec3 direction);

struct Vertex {
  vec3 position{0};
  vec3 normal{0};  // zero until fill_normals gives it one
  vec2 uv{0};
  vec3 color{1};  // linear
  float sky = 1;
  vec4 paint{0};
};

struct Face {
  std::array<uint32_t, 3> corners{};
  uint32_t material = 0;
  uint32_t piece = 0;  // faces of one leaf or blade share a number above 0; distant pieces may be left out
};

// A mesh under construction.
struct Geometry {
  std::vector<Vertex> vertices;
  std::vector<Face> faces;
  uint32_t pieces = 0;
  size_t omitted = 0;  // triangles that a sketch counted but did not make: see ShapeBuild

  size_t triangles() const { return faces.size() + omitted; }
  uint32_t add(const Vertex& vertex);
  // Leaves out a triangle that has two corners in one place, as at a pole.
  void add_triangle(uint32_t a, uint32_t b, uint32_t c);
  // Quads whose front sees columns run right and rows run up.
  void add_grid(int columns, int rows, const std::function<Vertex(int column, int row)>& vertex_at);
  // Returns the new vertices.
  std::span<Vertex> append(const Geometry& other, const Transform& transform = {});

  vec3 corner(const Face& face, int i) const { return vertices[face.corners[i % 3]].position; }
  // Along the face's normal, and twice its area long.
  vec3 area_vector(const Face& face) const {
    return glm::cross(corner(face, 1) - corner(face, 0), corner(face, 2) - corner(face, 0));
  }
  Bounds bounds() const;
};

// For each vertex a number below their count, shared by the vertices in one place.
std::vector<uint32_t> position_groups(const Geometry& geometry);
// Merges equal vertices and drops unused ones.
void weld(Geometry& geometry);
void turn_inside_out(Geometry& geometry);
void make_one_piece(Geometry& geometry);
// Gives normals to vertices that have none. Edges sharper than `crease_degrees` stay hard.
void fill_normals(Geometry& geometry, float crease_degrees);
// Brings normals up to date after vertices have moved. Hard edges stay hard.
void refresh_normals(Geometry& geometry);
// Maps each face from the axis that it faces, in metres, with v along the axis `grain` where it can.
void project_uvs(Geometry& geometry, int grain);

MeshVertex pack(const Vertex& vertex);
Vertex unpack(const MeshVertex& vertex);

}  // namespace grotto
