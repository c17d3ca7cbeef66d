#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "assets/shape.h"
#include "support.h"

namespace grotto::test {

// Builds shapes with a cache folder of their own. `named` holds the shapes and splines that they may name.
class Workshop {
 public:
  Workshop() { setenv("XDG_CACHE_HOME", folder.path().c_str(), 1); }

  std::shared_ptr<const Mesh> get(std::string_view text) {
    const auto find = [&](const Json& name) {
      if (auto found = parse(named).find(name.string())) return *found;
      name.fail("unknown name");
    };
    const auto spline = [&](const Json& name) {
      std::vector<vec3> points;
      for (const Json& point : find(name).items()) points.emplace_back(point.vector(3));
      return points;
    };
    return cache.get(parse(text), {find, spline}, inputs);
  }
  std::string error(std::string_view text) {
    return error_of([&] { get(text); });
  }

  Folder folder;
  std::string named = "{}";
  Inputs inputs;
  ShapeCache cache;

 private:
  Json parse(std::string_view text) const { return Json::parse(text, folder.path() / "scene.json"); }
};

inline Mesh make(std::string_view text) { return *Workshop().get(text); }

struct Triangle {
  std::array<MeshVertex, 3> corners;

  vec3 at(int i) const { return corners[i % 3].position; }
  vec3 area_vector() const { return glm::cross(at(1) - at(0), at(2) - at(0)) / 2.0F; }
};

// `level_of` chooses the level for each part's number.
template <class LevelOf>
std::vector<Triangle> triangles(const Mesh& mesh, LevelOf level_of) {
  std::vector<Triangle> all;
  for (size_t part = 0; part < mesh.parts.size(); ++part) {
    const auto& lods = mesh.parts[part].lods;
    const MeshLod& lod = lods[std::min<size_t>(level_of(part), lods.size() - 1)];
    const auto vertex = [&](size_t i) { return mesh.vertices.at(mesh.indices.at(lod.first_index + i)); };
    for (size_t i = 0; i < lod.index_count; i += 3)
      all.push_back({{vertex(i), vertex(i + 1), vertex(i + 2)}});
  }
  return all;
}

inline std::vector<Triangle> triangles(const Mesh& mesh) {
  return triangles(mesh, [](size_t) { return 0; });
}

// Negative when the faces look inward.
inline double volume(const Mesh& mesh) {
  double sum = 0;
  for (const Triangle& triangle : triangles(mesh))
    sum += glm::dot(triangle.at(0), triangle.area_vector()) / 3;
  return sum;
}

// The total length of the edges that no neighbour walks the other way.
inline double open_length(std::span<const Triangle> all) {
  std::map<std::array<float, 6>, int> balance;
  for (const Triangle& triangle : all) {
    for (int i = 0; i < 3; ++i) {
      const vec3 a = triangle.at(i);
      const vec3 b = triangle.at(i + 1);
      ++balance[{a.x, a.y, a.z, b.x, b.y, b.z}];
      --balance[{b.x, b.y, b.z, a.x, a.y, a.z}];
    }
  }
  double length = 0;
  for (const auto& [ends, count] : balance) {
    if (count > 0) length += glm::distance(vec3(ends[0], ends[1], ends[2]), vec3(ends[3], ends[4], ends[5]));
  }
  return length;
}

inline bool normals_agree(const Mesh& mesh) {
  for (const Triangle& triangle : triangles(mesh)) {
    for (const MeshVertex& corner : triangle.corners) {
      if (!(glm::dot(corner.normal, triangle.area_vector()) > 0) ||
          std::abs(glm::length(corner.normal) - 1) > 1e-3F)
        return false;
    }
  }
  return true;
}

inline bool near(vec3 a, vec3 b, float tolerance = 1e-3F) { return glm::distance(a, b) < tolerance; }
inline doctest::Approx about(double value, double share = 1e-3) {
  return doctest::Approx(value).epsilon(share).scale(0);
}

}  // namespace grotto::test
