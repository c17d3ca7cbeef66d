#pragma once

#include "base/files.h"

namespace grotto {

constexpr size_t max_obj_triangles = 8'000'000;
constexpr size_t max_obj_vertices = 3 * max_obj_triangles;  // positions, normals and UVs, each

// How much an OBJ file holds, counted without holding it. Continued lines make the counts low.
struct ObjCensus {
  size_t positions = 0, uvs = 0, normals = 0;
  size_t faces = 0, triangles = 0;

  // Throws as soon as the file is past a limit. A file that cannot be read has nothing.
  static ObjCensus of(const Path& file);
  void check(const Place& place) const;
};

}  // namespace grotto
