#include "assets/polygon.h"

#include <GL/glu.h>

#include <algorithm>
#include <memory>
#include <numeric>

namespace grotto {
namespace {

using glm::dvec3;

// Newell's method, which also suits a polygon that is not quite flat.
dvec3 polygon_normal(std::span<const vec3> corners) {
  const dvec3 origin = corners[0];
  dvec3 sum(0);
  for (size_t i = 2; i < corners.size(); ++i)
    sum += glm::cross(dvec3(corners[i - 1]) - origin, dvec3(corners[i]) - origin);
  return sum;
}

bool is_convex(std::span<const vec3> corners, dvec3 normal) {
  for (size_t i = 0; i < corners.size(); ++i) {
    const dvec3 a = corners[i];
    const dvec3 b = corners[(i + 1) % corners.size()];
    const dvec3 c = corners[(i + 2) % corners.size()];
    if (glm::dot(glm::cross(b - a, c - b), normal) < 0) return false;
  }
  return true;
}

// Whether its edges cross more often than it has corners. The tessellator makes triangles at each crossing.
bool is_tangled(std::span<const vec3> corners, dvec3 normal) {
  struct Edge {
    glm::dvec2 left, right;
    double side_of(glm::dvec2 point) const {
      return (right.x - left.x) * (point.y - left.y) - (right.y - left.y) * (point.x - left.x);
    }
    bool parts(const Edge& other) const { return side_of(other.left) * side_of(other.right) < 0; }
  };
  normal = glm::abs(normal);
  const int facing = normal.x > std::max(normal.y, normal.z) ? 0 : normal.y > normal.z ? 1 : 2;
  const auto flat = [&](size_t i) {
    const vec3 corner = corners[i % corners.size()];
    return glm::dvec2(corner[(facing + 1) % 3], corner[(facing + 2) % 3]);
  };
  std::vector<Edge> edges;
  for (size_t i = 0; i < corners.size(); ++i)
    edges.push_back(flat(i).x < flat(i + 1).x ? Edge{flat(i), flat(i + 1)} : Edge{flat(i + 1), flat(i)});
  std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.left.x; });
  size_t crossings = 0;
  for (auto edge = edges.begin(); edge != edges.end() && crossings <= edges.size(); ++edge) {
    for (auto other = edge + 1; other != edges.end() && other->left.x < edge->right.x; ++other)
      crossings += edge->parts(*other) && other->parts(*edge) ? 1 : 0;
  }
  return crossings > edges.size();
}

std::vector<uint32_t> fan(size_t corners) {
  std::vector<uint32_t> triangles;
  triangles.reserve(3 * corners);
  for (uint32_t i = 2; i < corners; ++i) triangles.insert(triangles.end(), {0, i - 1, i});
  return triangles;
}

void on_vertex(void* corner, void* triangles) {
  static_cast<std::vector<uint32_t>*>(triangles)->push_back(*static_cast<uint32_t*>(corner));
}

// Where edges touch or cross, one of their corners stands in for the new point.
void on_combine(GLdouble* /*position*/, void** corners, GLfloat* /*weights*/, void** result) {
  *result = corners[0];
}

// Asking for edge flags stops the tessellator from making strips and fans.
void on_edge(GLboolean /*boundary*/) {}

std::vector<uint32_t> tessellate(std::span<const vec3> corners, dvec3 normal) {
  const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> owner(gluNewTess(), gluDeleteTess);
  GLUtesselator* tessellator = owner.get();
  gluTessCallback(tessellator, GLU_TESS_VERTEX_DATA, reinterpret_cast<_GLUfuncptr>(on_vertex));
  gluTessCallback(tessellator, GLU_TESS_COMBINE, reinterpret_cast<_GLUfuncptr>(on_combine));
  gluTessCallback(tessellator, GLU_TESS_EDGE_FLAG, reinterpret_cast<_GLUfuncptr>(on_edge));
  gluTessNormal(tessellator, normal.x, normal.y, normal.z);

  std::vector<dvec3> points(corners.begin(), corners.end());
  std::vector<uint32_t> numbers(corners.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  std::vector<uint32_t> triangles;
  gluTessBeginPolygon(tessellator, &triangles);
  gluTessBeginContour(tessellator);
  for (size_t i = 0; i < points.size(); ++i) gluTessVertex(tessellator, &points[i].x, &numbers[i]);
  gluTessEndContour(tessellator);
  gluTessEndPolygon(tessellator);
  return triangles;
}

}  // namespace

std::vector<uint32_t> triangulate(std::span<const vec3> corners) {
  if (corners.size() <= 3) return fan(corners.size());
  const dvec3 normal = polygon_normal(corners);
  const bool fans = corners.size() == 4 ? is_convex(corners, normal) : is_tangled(corners, normal);
  return fans ? fan(corners.size()) : tessellate(corners, normal);
}

}  // namespace grotto
