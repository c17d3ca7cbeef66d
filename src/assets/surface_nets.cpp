// Naive surface nets (after Gibson 1998). A coarse scan finds the surface, and a flood follows it from there,
// so the work grows with its area and not with the volume.
#include "assets/surface_nets.h"

#include <algorithm>
#include <unordered_map>

#include "assets/parallel.h"

namespace grotto {
namespace {

ivec3 step_along(int axis) { return {axis % 3 == 0, axis % 3 == 1, axis % 3 == 2}; }
ivec3 corner_offset(int corner) { return {corner % 2, corner / 2 % 2, corner / 4}; }

class Net {
 public:
  Net(const std::function<float(vec3)>& distance, const Bounds& bounds, float cell)
      : distance_(distance), origin_(bounds.min), cell_(cell), count_(glm::ceil(bounds.size() / cell)) {}

  std::optional<Geometry> build(size_t max_vertices) {
    scan();
    size_t next = 0;
    while (next < cells_.size()) {  // each visit may add more
      if (cells_.size() > max_vertices) return {};
      visit(cells_[next++]);
    }
    for (const ivec3& cell : cells_) {
      for (int axis = 0; axis < 3; ++axis) add_quad(cell, axis);
    }
    return std::move(geometry_);
  }

 private:
  static size_t key(ivec3 at) { return (static_cast<size_t>(at.z) * 4099 + at.y) * 4099 + at.x; }
  vec3 position(vec3 at) const { return origin_ + at * cell_; }

  float value(ivec3 at) {
    const auto [entry, added] = values_.try_emplace(key(at));
    if (added) entry->second = distance_(position(at));
    return entry->second;
  }

  bool crosses(ivec3 at, int axis) { return (value(at) < 0) != (value(at + step_along(axis)) < 0); }

  // The four cells around the edge that leaves `at` along `axis`, counter-clockwise.
  static std::array<ivec3, 4> cells_around(ivec3 at, int axis) {
    const ivec3 u = step_along(axis + 1);
    const ivec3 v = step_along(axis + 2);
    return {at - u - v, at - v, at, at - u};
  }

  bool inside(ivec3 cell) const { return smallest(cell) >= 0 && largest(cell - count_) < 0; }

  void reach(ivec3 at, int axis) {
    for (const ivec3& cell : cells_around(at, axis)) {
      if (inside(cell) && vertex_of_.try_emplace(key(cell), cells_.size()).second) cells_.push_back(cell);
    }
  }

  void scan() {
    const int stride = largest(count_) > 100 ? 4 : 2;
    const ivec3 size = count_ / stride + 1;
    const int count = size.x * size.y * size.z;
    const auto point = [&](int i) { return ivec3(i % size.x, i / size.x % size.y, i / size.x / size.y); };
    const ivec3 pitch(1, size.x, size.x * size.y);
    std::vector<char> solid(count);
    parallel_for(size.z, [&](size_t z) {
      const int first = static_cast<int>(z) * pitch.z;
      for (int i = first; i < first + pitch.z; ++i)
        solid[i] = static_cast<char>(distance_(position(point(i) * stride)) < 0);
    });
    for (int i = 0; i < count; ++i) {
      for (int axis = 0; axis < 3; ++axis) {
        if (point(i)[axis] + 1 == size[axis] || solid[i] == solid[i + pitch[axis]]) continue;
        ivec3 at = point(i) * stride;
        while (!crosses(at, axis)) ++at[axis];
        reach(at, axis);
      }
    }
  }

  // Puts the cell's vertex amid the crossings of its edges, and floods on through them.
  void visit(ivec3 cell) {
    std::array<float, 8> values{};
    vec3 slope(0);
    for (int corner = 0; corner < 8; ++corner) {
      values[corner] = value(cell + corner_offset(corner));
      slope += values[corner] * vec3(corner_offset(corner) * 2 - 1);
    }
    vec4 sum(0);
    for (int edge = 0; edge < 24; ++edge) {
      const int from = edge / 3;
      const int axis = edge % 3;
      const int to = from | 1 << axis;
      if ((values[from] < 0) == (values[to] < 0)) continue;
      const float t = values[from] / (values[from] - values[to]);
      sum += vec4(vec3(corner_offset(from)) + vec3(step_along(axis)) * t, 1);
      reach(cell + corner_offset(from), axis);
    }
    geometry_.add({position(vec3(cell) + vec3(sum) / sum.w), unit(slope)});
  }

  void add_quad(ivec3 at, int axis) {
    const auto cells = cells_around(at, axis);
    if (!inside(cells[0]) || !crosses(at, axis)) return;
    std::array<uint32_t, 4> quad{};
    std::ranges::transform(cells, quad.begin(), [&](ivec3 cell) { return vertex_of_.at(key(cell)); });
    if (value(at) >= 0) std::swap(quad[1], quad[3]);
    const auto diagonal = [&](int i) {
      return glm::distance(geometry_.vertices[quad[i]].position, geometry_.vertices[quad[i + 2]].position);
    };
    if (diagonal(1) < diagonal(0)) std::rotate(quad.begin(), quad.begin() + 1, quad.end());
    geometry_.add_triangle(quad[0], quad[1], quad[2]);
    geometry_.add_triangle(quad[0], quad[2], quad[3]);
  }

  const std::function<float(vec3)>& distance_;
  vec3 origin_;
  float cell_;
  ivec3 count_;
  std::unordered_map<size_t, float> values_;
  std::unordered_map<size_t, uint32_t> vertex_of_;
  std::vector<ivec3> cells_;  // those that the surface crosses, in the order of their vertices
  Geometry geometry_;
};

}  // namespace

std::optional<Geometry> surface_nets(const std::function<float(vec3)>& distance, const Bounds& bounds,
                                     float cell, size_t max_vertices) {
  return Net(distance, bounds, cell).build(max_vertices);
}

}  // namespace grotto
