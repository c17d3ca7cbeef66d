#include "assets/mesh.h"

namespace grotto {

size_t Mesh::triangle_count() const {
  size_t count = 0;
  for (const MeshPart& part : parts) count += part.lods[0].index_count / 3;
  return count;
}

double Mesh::area() const {
  double sum = 0;
  for (const MeshPart& part : parts) {
    const auto corner = [&](size_t i) {
      return glm::dvec3(vertices[indices[part.lods[0].first_index + i]].position);
    };
    for (size_t i = 0; i < part.lods[0].index_count; i += 3) {
      sum += glm::length(glm::cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i))) / 2;
    }
  }
  return sum;
}

}  // namespace grotto
