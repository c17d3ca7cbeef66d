#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "assets/parallel.h"
#include "assets/rules.h"
#include "assets/simplify.h"
#include "assets/solids.h"
#include "assets/surface_nets.h"

namespace grotto {
namespace {

constexpr size_t max_steps = 512;
constexpr float max_cells_along = 640;
constexpr size_t max_surface_cells = 1'500'000;
constexpr float far_away = 1e6F;

enum class Op { Add, Subtract, Intersect, Paint };

struct Step {
  Op op = Op::Add;
  Solid solid;  // without one, the noise roughens all that came before
  float smooth = 0;
  bool mirror = false;
  Noise noise;
  Mask where;
  Coat coat;
};

// The quadratic smooth minimum.
float blend_min(float a, float b, float width) {
  const float overlap = std::max(width - std::abs(a - b), 0.0F);
  return std::min(a, b) - (overlap > 0 ? overlap * overlap / (4 * width) : 0);
}

Step read_step(const Json& json, uint32_t seed, float smooth, const ShapeLookup& lookup) {
  Fields fields(json, "sculpt_step");
  Step step{.smooth = smooth};
  if (json.find("type") || !json.find("noise")) {
    step.solid = read_solid(fields, lookup);
    step.coat = read_coat(fields);
    fields.get_choice({"op", "How it combines with the steps before it"}, step.op,
                      {"add", "subtract", "intersect", "paint"});
    fields.get({"smooth", "The width of its blend"}, step.smooth, length_or_zero);
    int axis = 0;
    step.mirror = fields.get_choice({"mirror", "Repeats it on the other side"}, axis, {"x"});
  }
  step.noise =
      read_noise(fields, {"noise", R"(Roughens it or, with no "type", all the steps before it)"}, seed);
  step.where = Mask::where(fields, seed, lookup);
  fields.finish();
  return step;
}

class Sculpture {
 public:
  explicit Sculpture(Node& node) {
    float smooth = 0;
    node.fields.get({"smooth", "The width of blends, for steps that give none"}, smooth, length_or_zero);
    node.fields.get({"solid", "Starts from endless rock, to carve a cave from"}, solid_);
    const Json steps = node.fields.require({"steps", "The solids to blend, in order", "sculpt_step[]"});
    steps.check_limit(steps.items().size(), max_steps, "steps");
    for (const Json& json : steps.items()) {
      steps_.push_back(read_step(json, node.style.reseeded(steps_.size()).seed, smooth, node.build.lookup));
    }
  }

  // Around the steps that can make a surface, with room for blends and noise.
  Bounds bounds() const {
    Bounds all;
    for (const Step& step : steps_) {
      const float margin = step.smooth / 4 + std::abs(step.noise.amount);
      if (!step.solid.distance && !all.empty()) all = {all.min - margin, all.max + margin};
      if (step.solid.bounds.empty() || step.op != (solid_ ? Op::Subtract : Op::Add)) continue;
      for (const vec3& corner : {step.solid.bounds.min - 2 * margin, step.solid.bounds.max + 2 * margin}) {
        all.add(corner);
        if (step.mirror) all.add(corner * vec3(-1, 1, 1));
      }
    }
    return all;
  }

  // Also coats `vertex`, if there is one, with edges at least `blur` wide.
  float distance(vec3 point, Vertex* vertex = nullptr, float blur = 0) const {
    float total = solid_ ? -far_away : far_away;
    const Vertex bare = vertex != nullptr ? *vertex : Vertex();
    for (const Step& step : steps_) {
      if (!step.solid.distance) {
        total -= roughness(step, point);
        continue;
      }
      if (step.op == Op::Paint && vertex == nullptr) continue;
      // Subtracting is adding air, and intersecting is adding air outside the solid.
      const float sign = step.op == Op::Add ? 1 : -1;
      const float before = step.op == Op::Paint ? 0 : sign * total;
      const float width = std::max(step.smooth, blur);
      const float own =
          step.op == Op::Intersect ? -measure(step, point, far_away) : measure(step, point, before + width);
      if (vertex != nullptr) coat(step, bare, *vertex, ease(width / 2, -width / 2, own - before));
      if (step.op != Op::Paint) total = sign * blend_min(before, own, step.smooth);
    }
    return total;
  }

  vec3 gradient(vec3 point, float spacing) const {
    vec3 sum(0);
    for (const vec3& corner : {vec3(1, 1, 1), vec3(1, -1, -1), vec3(-1, 1, -1), vec3(-1, -1, 1)}) {
      sum += corner * distance(point + corner * spacing);
    }
    return unit(sum);
  }

 private:
  static float roughness(const Step& step, vec3 point) {
    const float weight = step.noise.amount == 0 ? 0 : step.where.at(point, vec3(0, 1, 0));
    return weight == 0 ? 0 : weight * step.noise.at(point);
  }

  // The distance to the step's solid, or any distance past `relevant` when it is surely farther than that.
  static float measure(const Step& step, vec3 point, float relevant) {
    const Bounds& bounds = step.solid.bounds;
    if (step.mirror) point.x = std::copysign(point.x, bounds.center().x);
    const float gap = bounds.empty() ? 0 : glm::distance(point, glm::clamp(point, bounds.min, bounds.max));
    const float at_least = gap > 0 ? gap : -far_away;
    if (at_least - std::abs(step.noise.amount) > relevant) return far_away;
    return std::max(step.solid.distance(point), at_least) - roughness(step, point);
  }

  // Added clay has the node's own colour unless the step gives it another.
  static void coat(const Step& step, const Vertex& bare, Vertex& vertex, float weight) {
    if (step.op == Op::Add)
      Coat{.color = bare.color, .paint = {bare.paint, vec4(1)}}.apply(vertex, step.coat.color ? 0 : weight);
    step.coat.apply(vertex, weight);
  }

  bool solid_ = false;
  std::vector<Step> steps_;
};

template <class Work>
void for_each_vertex(Geometry& geometry, const Work& work) {
  constexpr size_t batch = 2048;
  const size_t count = geometry.vertices.size();
  parallel_for((count + batch - 1) / batch, [&](size_t number) {
    for (size_t i = number * batch; i < std::min(count, (number + 1) * batch); ++i)
      work(geometry.vertices[i]);
  });
}

// Slopes are measured over about half a triangle, so that detail too fine for the mesh does not speckle it.
void shade(Geometry& geometry, const Sculpture& sculpture, float cell) {
  float area = 0;
  for (const Face& face : geometry.faces) area += glm::length(geometry.area_vector(face));
  const float spacing = std::max(cell / 4, std::sqrt(area * share(1, geometry.faces.size())) / 8);
  refresh_normals(geometry);
  for_each_vertex(geometry, [&](Vertex& vertex) {
    const vec3 gradient = sculpture.gradient(vertex.position, spacing);
    vertex.normal =
        unit(glm::mix(vertex.normal, gradient, ease(0.7F, 0.95F, glm::dot(gradient, vertex.normal))));
    vertex.uv = vec2(vertex.position.x, -vertex.position.z);
  });
}

}  // namespace

Geometry make_sculpture(Node& node) {
  const Json& json = node.fields.json();
  const Sculpture sculpture(node);
  Bounds bounds = sculpture.bounds();
  float cell = std::max(largest(bounds.size()) / 64, 1e-5F);
  int triangles = 1500;
  node.fields.get({"cell", "The size of the finest detail"}, cell, length_range);
  node.fields.get({"triangles", "The budget of triangles"}, triangles, {4, max_shape_triangles});
  // The odd margin keeps flat sides off the lattice.
  if (!bounds.empty()) bounds = {bounds.min - 2.3F * cell, bounds.max + 2.3F * cell};
  node.fields.get({"min", "The low corner of the meshed box"}, bounds.min, offset_range);
  node.fields.get({"max", "The high corner of the meshed box"}, bounds.max, offset_range);
  if (smallest(bounds.size()) <= 0)
    json.fail(R"(the sculpture fills no space; add a step, or give "min" and "max")");
  if (!json.find("cell")) cell = std::max(cell, largest(bounds.size()) / 70);
  if (!(largest(bounds.size()) / cell <= max_cells_along)) {
    json.fail(fmt::format(R"(over the limit of {} cells along a side; raise "cell")", max_cells_along));
  }

  auto net =
      surface_nets([&](vec3 point) { return sculpture.distance(point); }, bounds, cell, max_surface_cells);
  if (!net)
    json.fail(fmt::format(R"(the surface is over the limit of {} cells; raise "cell")", max_surface_cells));
  if (net->faces.empty()) json.fail(R"(the sculpture has no surface; check its steps, or lower "cell")");
  Geometry geometry = node.styled(std::move(*net));
  for_each_vertex(geometry, [&](Vertex& vertex) {
    const float distance = sculpture.distance(vertex.position, &vertex, cell);
    vertex.position -= vertex.normal * std::clamp(distance, -cell / 4, cell / 4);
  });
  simplify(geometry, triangles, 2 * cell);
  shade(geometry, sculpture, cell);
  return geometry;
}

}  // namespace grotto
