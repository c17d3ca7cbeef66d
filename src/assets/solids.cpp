#include "assets/solids.h"

#include <algorithm>
#include <cmath>

#include "assets/polyline.h"
#include "assets/shape_node.h"

namespace grotto {
namespace {

float from_axis(vec3 point) { return glm::length(vec2(point.x, point.z)); }

// `beyond` is how far a point lies outside each pair of faces.
float outside(vec3 beyond) { return glm::length(glm::max(beyond, 0.0F)) + std::min(largest(beyond), 0.0F); }

// The implicit function over its gradient: exact for a sphere, and close near any ellipsoid's surface.
Solid read_sphere(Fields& fields) {
  vec3 radii(0.5F);
  fields.get_size({"radius", "One radius, or three"}, radii, length_range);
  return {[radii](vec3 point) {
            const float level = glm::length(point / radii);
            return level < 1e-6F ? -smallest(radii)
                                 : level * (level - 1) / glm::length(point / (radii * radii));
          },
          {-radii, radii}};
}

Solid read_box(Fields& fields) {
  vec3 size(1);
  float bevel = 0;
  fields.get_size({"size", "One length for all sides, or three"}, size, length_range);
  fields.get({"bevel", "The radius of its edges"}, bevel, length_or_zero);
  const vec3 half = size / 2.0F;
  bevel = std::min(bevel, smallest(half));
  return {[=](vec3 point) { return outside(glm::abs(point) - half + bevel) - bevel; }, {-half, half}};
}

Solid read_cylinder(Fields& fields, bool pointed) {
  Profile radii = read_profile(fields, {"radius", "One radius, or a profile from foot to top"}, {{0.5F}});
  if (pointed) radii.values.push_back(0);
  float height = 1;
  float bevel = 0;
  fields.get({"height", "From y = 0"}, height, length_range);
  fields.get({"bevel", "The radius of its rims"}, bevel, length_or_zero);
  const float peak = radii.peak();
  return {[=](vec3 point) {
            const vec3 beyond(from_axis(point) - radii.at(point.y / height),
                              std::abs(point.y - height / 2) - height / 2, -1e9F);
            return outside(beyond + bevel) - bevel;
          },
          {vec3(-peak, 0, -peak), vec3(peak, height, peak)}};
}

Solid read_torus(Fields& fields) {
  float radius = 0.5F;
  float thickness = 0.2F;
  fields.get({"radius", "To the middle of the ring"}, radius, length_range);
  fields.get({"thickness", "Of the ring"}, thickness, length_range);
  const vec3 half = vec3(radius, 0, radius) + thickness / 2;
  return {[=](vec3 point) { return glm::length(vec2(from_axis(point) - radius, point.y)) - thickness / 2; },
          {-half, half}};
}

Solid read_tube(Fields& fields, const ShapeLookup& lookup) {
  const Polyline line = require_polyline(fields, lookup);
  const Profile radii = read_profile(fields, {"radius", "One radius, or a profile along the line"}, {{0.1F}});
  return {[line, radii](vec3 point) {
            const auto nearest = line.nearest(point);
            return nearest.distance - radii.at(nearest.t);
          },
          {line.bounds.min - radii.peak(), line.bounds.max + radii.peak()}};
}

Solid read_at_origin(Fields& fields, const ShapeLookup& lookup) {
  const std::vector<std::string> names{"sphere", "box", "cylinder", "cone", "torus", "tube", "plane"};
  const std::string& name = names[fields.require_type("step type", names)];
  if (name == "sphere") return read_sphere(fields);
  if (name == "box") return read_box(fields);
  if (name == "cylinder" || name == "cone") return read_cylinder(fields, name == "cone");
  if (name == "torus") return read_torus(fields);
  if (name == "tube") return read_tube(fields, lookup);
  return {[](vec3 point) { return point.y; }, {}};
}

}  // namespace

Solid read_solid(Fields& fields, const ShapeLookup& lookup) {
  const Solid solid = read_at_origin(fields, lookup);
  const Transform transform = fields.get_transform();
  const float shrink = smallest(glm::abs(transform.scale));
  if (shrink == 0) fields.require("scale").fail("a scale cannot be 0");
  Solid placed{[=, unturn = glm::mat3_cast(glm::conjugate(transform.rotation))](vec3 point) {
    return solid.distance(unturn * (point - transform.position) / transform.scale) * shrink;
  }};
  for (int i = 0; i < 8 && !solid.bounds.empty(); ++i) {
    placed.bounds.add(transform *
                      glm::mix(solid.bounds.min, solid.bounds.max, vec3(ivec3(i % 2, i / 2 % 2, i / 4))));
  }
  return placed;
}

}  // namespace grotto
