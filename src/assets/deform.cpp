#include <cmath>

#include "assets/rules.h"
#include "assets/shape_node.h"

namespace grotto {
namespace {

// Where a deformer acts: along one axis of the shape's bounds, pushing in a direction.
struct Reach {
  int axis = 1;
  Bounds bounds;
  vec3 toward{1, 0, 0};

  float length() const { return std::max(bounds.size()[axis], 1e-9F); }
  float along(vec3 point) const { return (point[axis] - bounds.min[axis]) / length(); }
  vec3 direction() const { return glm::mat3(1)[axis]; }
};

vec3 bend(vec3 point, const Reach& reach, float degrees) {
  const vec3 hinge = glm::cross(reach.direction(), reach.toward);
  const float curvature = glm::radians(degrees) / reach.length();
  if (std::abs(degrees) < 0.01F || hinge == vec3(0)) return point;
  const vec3 pivot = glm::cross(unit(hinge), reach.direction()) / curvature;
  const vec3 section = point - reach.direction() * point[reach.axis];
  return pivot + glm::angleAxis(curvature * point[reach.axis], unit(hinge)) * (section - pivot);
}

vec3 twist(vec3 point, const Reach& reach, float degrees) {
  return glm::angleAxis(glm::radians(degrees) * reach.along(point), reach.direction()) * point;
}

vec3 taper(vec3 point, const Reach& reach, float scale) {
  return point * glm::mix(vec3(glm::mix(1.0F, scale, reach.along(point))), vec3(1), reach.direction());
}

vec3 sag(vec3 point, const Reach& reach, float distance) {
  const float t = reach.along(point);
  return point + reach.toward * distance * 4.0F * t * (1 - t);
}

vec3 lean(vec3 point, const Reach& reach, float distance) {
  return point + reach.toward * distance * reach.along(point);
}

// One direction for all the vertices in a place, so that hard edges do not crack.
std::vector<vec3> shared_normals(const Geometry& geometry) {
  const auto groups = position_groups(geometry);
  std::vector<vec3> sums(groups.size(), vec3(0));
  std::vector<vec3> normals(groups.size());
  for (size_t i = 0; i < groups.size(); ++i) sums[groups[i]] += geometry.vertices[i].normal;
  for (size_t i = 0; i < groups.size(); ++i) normals[i] = unit(sums[groups[i]]);
  return normals;
}

using Offset = std::function<vec3(vec3 position, vec3 normal)>;

template <auto Move>
Offset read_along_axis(Fields& fields, const Json& amount, const Bounds& bounds) {
  Reach reach{.bounds = bounds};
  if (amount.key() == "sag") reach = {bounds.size().z > bounds.size().x ? 2 : 0, bounds, vec3(0, -1, 0)};
  fields.get_choice({"axis", "The axis that it acts along"}, reach.axis, {"x", "y", "z"});
  if (reach.toward == reach.direction()) reach.toward = vec3(0, 1, 0);
  if (fields.get({"toward", "The direction that it pushes in"}, reach.toward))
    reach.toward = unit(reach.toward);
  return [reach, value = static_cast<float>(amount.number(offset_range))](vec3 position, vec3 /*normal*/) {
    return Move(position, reach, value) - position;
  };
}

Offset read_deformer(Fields& fields, uint32_t seed, const Bounds& bounds) {
  if (const auto amount = fields.take({"bend", "Curves the axis by this many degrees", "number"}))
    return read_along_axis<bend>(fields, *amount, bounds);
  if (const auto amount = fields.take({"twist", "Turns the far end by this many degrees", "number"}))
    return read_along_axis<twist>(fields, *amount, bounds);
  if (const auto amount = fields.take({"taper", "Scales the far end", "number"}))
    return read_along_axis<taper>(fields, *amount, bounds);
  if (const auto amount = fields.take({"sag", "Drops the middle by this many metres", "number"}))
    return read_along_axis<sag>(fields, *amount, bounds);
  if (const auto amount = fields.take({"lean", "Shifts the far end by this many metres", "number"}))
    return read_along_axis<lean>(fields, *amount, bounds);
  if (vec3 move; fields.get({"move", "Moves it"}, move, offset_range))
    return [move](vec3, vec3) { return move; };
  if (fields.take({"noise", "Pushes the surface in and out", "noise"})) {
    return [noise = read_noise(fields, "noise", seed)](vec3 position, vec3 normal) {
      return normal * noise.at(position);
    };
  }
  if (fields.take({"warp", "Bends space, so touching parts stay together", "noise"})) {
    return [noise = read_noise(fields, "warp", seed)](vec3 position, vec3 /*normal*/) {
      const vec3 apart = noise.size * 17.3F;
      return vec3(noise.at(position), noise.at(position + apart), noise.at(position - apart));
    };
  }
  fields.finish();
  fields.json().fail("expected one of bend, twist, taper, sag, lean, move, noise and warp");
}

}  // namespace

void apply_deformers(Node& node, Geometry& geometry) {
  uint32_t seed = node.style.seed;
  for (const Json& json :
       one_or_many(node.fields.take({"deform", "Bends, twists or roughens it", "deformer+"}))) {
    Fields fields(json, "deformer");
    seed = hash(seed + 1);
    const Mask mask = Mask::where(fields, seed, node.build.lookup);
    const Offset offset = read_deformer(fields, seed, geometry.bounds());
    fields.finish();
    const std::vector<vec3> normals = shared_normals(geometry);
    for (size_t i = 0; i < normals.size(); ++i) {
      vec3& position = geometry.vertices[i].position;
      position += offset(position, normals[i]) * mask.at(position, normals[i]);
    }
    refresh_normals(geometry);
  }
}

}  // namespace grotto
