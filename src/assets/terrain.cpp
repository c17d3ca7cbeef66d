#include <algorithm>
#include <bit>
#include <cmath>

#include "assets/height_grid.h"
#include "assets/image.h"
#include "assets/parallel.h"
#include "assets/rules.h"

namespace grotto {
namespace {

constexpr size_t max_terrain_steps = 256;

// Changes the ground in a region: an ellipse, a strip along a line, or everywhere.
class TerrainStep {
 public:
  TerrainStep(const Json& json, uint32_t seed, const ShapeLookup& lookup) {
    Fields fields(json, "terrain_step");
    line_ = read_polyline(fields, lookup);
    bounded_ = fields.get({"at", "The region's centre, as [x, z]"}, center_, offset_range) || line_ ||
               json.find("radius") || json.find("falloff");
    const Key radius{"radius", "Of the region: about a point, [x, z] too; along a line, a profile"};
    radii_ = line_ ? read_profile(fields, radius, {{0}}) : Profile{{0}};
    if (!line_) ellipse_ = glm::max(read_pair(fields, radius, 0), 1e-6F);
    fields.get({"falloff", "Metres beyond the region over which it fades"}, falloff_, length_or_zero);
    fields.get({"outside", "Acts on all but the region"}, outside_);
    fields.get({"amount", "Weakens the step"}, amount_, share_range);
    wobble_ = read_noise(fields, {"wobble", "Noise that makes the region's edge ragged"}, seed + 1);
    where_ = Mask::where(fields, seed, lookup);

    levels_ = fields.get({"level", "Sets the height"}, level_, offset_range);
    if (line_) fields.get({"follow", "Takes the height from the line"}, follow_);
    fields.get({"raise", "Adds to the height"}, raise_, offset_range);
    fields.get({"terrace", "Makes ledges this high"}, terrace_, length_range);
    noise_ = read_noise(fields, {"noise", "Added to the height"}, seed);
    coat_ = read_coat(fields);
    fields.finish();
  }

  void apply(Vertex& vertex) const {
    const vec3 flat = vertex.position * vec3(1, 0, 1);
    float target = follow_ || !levels_ ? vertex.position.y : level_;
    float weight = bounded_ ? inside(flat, target) : 1;
    weight = amount_ * (outside_ ? 1 - weight : weight);
    if (weight == 0) return;
    weight *= where_.at(vertex.position, vec3(0, 1, 0));
    target += raise_ + noise_.at(flat);
    if (terrace_ > 0)
      target = (std::floor(target / terrace_) + ease(0.6F, 1, glm::fract(target / terrace_))) * terrace_;
    vertex.position.y = glm::mix(vertex.position.y, target, weight);
    coat_.apply(vertex, weight);
  }

 private:
  // How much of the step reaches `point`. Sets `target` to the line's height when following it.
  float inside(vec3 point, float& target) const {
    constexpr vec3 level_axes(1, 0, 1);
    const float reach = falloff_ + std::abs(wobble_.amount);
    float beyond = 0;
    if (line_) {
      const vec3 gap = (point - glm::clamp(point, line_->bounds.min, line_->bounds.max)) * level_axes;
      if (glm::length(gap) > radii_.peak() + reach) return 0;
      const auto nearest = line_->nearest(point, level_axes);
      beyond = nearest.distance - radii_.at(nearest.t);
      if (follow_) target = nearest.point.y;
    } else {
      const vec2 offset = vec2(point.x, point.z) - center_;
      beyond = glm::length(offset) * (1 - 1 / std::max(glm::length(offset / ellipse_), 1e-9F));
    }
    return beyond > reach ? 0 : 1 - ease(0, falloff_, beyond + wobble_.at(point));
  }

  std::optional<Polyline> line_;
  Profile radii_;
  vec2 center_{0};
  vec2 ellipse_{1};
  float falloff_ = 2;
  float amount_ = 1;
  float level_ = 0;
  float raise_ = 0;
  float terrace_ = 0;
  bool bounded_ = false;
  bool outside_ = false;
  bool levels_ = false;
  bool follow_ = false;
  Noise wobble_;
  Noise noise_;
  Mask where_;
  Coat coat_;
};

// The red channel, filtered. `at` runs from 0 to 1 from the top left pixel to the bottom right.
float sample_height(const Image& image, vec2 at) {
  const ivec2 last(image.width - 1, image.height - 1);
  const vec2 place = glm::clamp(at, 0.0F, 1.0F) * vec2(last);
  const auto texel = [&](int x, int y) { return image.pixel(glm::min(ivec2(place) + ivec2(x, y), last)).r; };
  const vec2 t = glm::fract(place);
  return glm::mix(glm::mix(texel(0, 0), texel(1, 0), t.x), glm::mix(texel(0, 1), texel(1, 1), t.x), t.y);
}

// Grid lines across `size`. With a focus, their spacing is even within it and grows with distance beyond.
std::vector<float> grid_lines(float size, int cells, float focus) {
  std::vector<float> lines;
  for (int i = 0; i <= cells; ++i) {
    const float t = 2 * share(i, cells) - 1;
    lines.push_back(focus > 0 ? focus * std::sinh(t * std::asinh(size / 2 / focus)) : t * size / 2);
  }
  return lines;
}

void set_grid_normals(Geometry& grid, int cells) {
  const auto at = [&](int x, int z) -> Vertex& {
    return grid.vertices[std::clamp(z, 0, cells) * (cells + 1) + std::clamp(x, 0, cells)];
  };
  for (int z = 0; z <= cells; ++z) {
    for (int x = 0; x <= cells; ++x) {
      at(x, z).normal = unit(glm::cross(at(x, z + 1).position - at(x, z - 1).position,
                                        at(x + 1, z).position - at(x - 1, z).position));
    }
  }
}

std::vector<TerrainStep> read_steps(Node& node) {
  std::vector<TerrainStep> steps;
  for (const Json& json : node.fields.items({"steps", "Changes to the ground, in order", "terrain_step"})) {
    json.check_limit(steps.size() + 1, max_terrain_steps, "steps");
    steps.emplace_back(json, node.style.reseeded(2 * steps.size()).seed, node.build.lookup);
  }
  return steps;
}

}  // namespace

Geometry make_terrain(Node& node) {
  const vec2 size = glm::max(read_pair(node.fields, {"size", "One length, or [x, z]"}, 100), 1e-3F);
  int resolution = 256;
  int triangles = 20'000;
  float focus = 0;
  float image_height = 1;
  node.fields.get({"resolution", "Samples along a side"}, resolution, {2, 2048});
  node.fields.get({"triangles", "The budget of triangles"}, triangles, {4, max_shape_triangles});
  node.fields.get({"focus", "A radius within which detail is dense"}, focus, {0.01, 1e6});
  node.fields.get({"height", "The height of the image's white"}, image_height, offset_range);
  const auto file = node.fields.take({"image", "The path of a height image", "string"});
  const Image image = file ? load_image(file->path(), node.build.inputs) : Image();
  const std::vector<TerrainStep> steps = read_steps(node);

  const auto cells = static_cast<int>(std::bit_ceil(static_cast<unsigned>(resolution)));
  const size_t samples = static_cast<size_t>(cells) * cells;
  if (auto sketch = node.sketch(samples)) {
    apply_rules(node, *sketch);  // which reads their keys
    return {.omitted = std::min<size_t>(samples, triangles)};
  }
  node.build.spend(samples, node.fields.json());
  const std::vector<float> xs = grid_lines(size.x, cells, focus);
  const std::vector<float> zs = grid_lines(size.y, cells, focus);
  Geometry grid = node.styled({std::vector<Vertex>(xs.size() * zs.size())});
  parallel_for(zs.size(), [&](size_t z) {
    for (size_t x = 0; x < xs.size(); ++x) {
      Vertex& vertex = grid.vertices[z * xs.size() + x];
      const float height = file ? image_height * sample_height(image, vec2(xs[x], zs[z]) / size + 0.5F) : 0;
      vertex.position = vec3(xs[x], height, zs[z]);
      vertex.uv = vec2(xs[x], -zs[z]);
      for (const TerrainStep& step : steps) step.apply(vertex);
    }
  });
  set_grid_normals(grid, cells);
  apply_rules(node, grid);
  triangulate_grid(grid, cells, triangles, [&](vec3 point) {
    return focus > 0 ? 1 / std::max(focus, glm::length(vec2(point.x, point.z))) : 1;
  });
  for (Face& face : grid.faces) face.material = node.style.material;
  return grid;
}

}  // namespace grotto
