// A right-triangulated irregular network (Evans, Kirkpatrick and Townsend 2001). Each triangle may split at
// the middle of its long side. A middle's error includes those below it, which is what prevents cracks.
#include "assets/height_grid.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace grotto {
namespace {

struct Triangle {
  ivec2 left;
  ivec2 right;
  ivec2 apex;

  ivec2 middle() const { return (left + right) / 2; }
  bool can_split() const { return middle() * 2 == left + right; }
  std::array<Triangle, 2> halves() const { return {{{apex, left, middle()}, {right, apex, middle()}}}; }
};

class Network {
 public:
  Network(Geometry& grid, int cells, const std::function<float(vec3)>& importance)
      : grid_(grid), cells_(cells), importance_(importance), errors_(grid.vertices.size()) {}

  void build(size_t triangles) {
    const std::array<Triangle, 2> roots = {
        {{{0, 0}, {cells_, cells_}, {cells_, 0}}, {{cells_, cells_}, {0, 0}, {0, cells_}}}};
    for (int level = 2 * std::countr_zero(static_cast<unsigned>(cells_)) - 1; level >= 0; --level) {
      for (const Triangle& root : roots) measure(root, level);
    }
    // Each middle in use adds at most two triangles.
    std::vector<float> ranked = errors_;
    const auto last = ranked.begin() + static_cast<ptrdiff_t>(std::min(triangles / 2 - 1, ranked.size() - 1));
    std::ranges::nth_element(ranked, last, std::greater());
    for (const Triangle& root : roots) emit(root, *last);
  }

 private:
  uint32_t index(ivec2 at) const { return at.y * (cells_ + 1) + at.x; }

  float own_error(const Triangle& triangle) const {
    const Vertex& left = grid_.vertices[index(triangle.left)];
    const Vertex& right = grid_.vertices[index(triangle.right)];
    const Vertex& middle = grid_.vertices[index(triangle.middle())];
    const vec3 side = right.position - left.position;
    const vec3 normal = unit(glm::cross(side, grid_.vertices[index(triangle.apex)].position - left.position));
    const vec4 paint = glm::abs(middle.paint - (left.paint + right.paint) / 2.0F);
    const vec3 color = glm::abs(glm::sqrt(middle.color) - glm::sqrt((left.color + right.color) / 2.0F));
    // Lost colour shows in proportion to its size. The constant keeps some vertices on level ground.
    const float look = 0.004F + 0.1F * (largest(color) + std::max(largest(paint), paint.a));
    const float shape = std::abs(glm::dot(middle.position - left.position, normal));
    return (shape + look * glm::length(side)) * importance_(middle.position);
  }

  void measure(const Triangle& triangle, int levels_down) {
    if (levels_down > 0) {
      for (const Triangle& half : triangle.halves()) measure(half, levels_down - 1);
      return;
    }
    float& error = errors_[index(triangle.middle())];
    error = std::max(error, own_error(triangle));
    for (const Triangle& half : triangle.halves()) {
      if (half.can_split()) error = std::max(error, errors_[index(half.middle())]);
    }
  }

  void emit(const Triangle& triangle, float tolerance) {
    if (triangle.can_split() && errors_[index(triangle.middle())] > tolerance) {
      for (const Triangle& half : triangle.halves()) emit(half, tolerance);
    } else {
      grid_.add_triangle(index(triangle.left), index(triangle.right), index(triangle.apex));
    }
  }

  Geometry& grid_;
  int cells_;
  const std::function<float(vec3)>& importance_;
  std::vector<float> errors_;
};

}  // namespace

void triangulate_grid(Geometry& grid, int cells, size_t triangles,
                      const std::function<float(vec3)>& importance) {
  Network(grid, cells, importance).build(triangles);
  weld(grid);
}

}  // namespace grotto
