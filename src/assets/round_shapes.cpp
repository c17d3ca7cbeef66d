// The shapes made of rings: those turned about Y, and the tube.
#include <algorithm>
#include <cmath>

#include "assets/polyline.h"
#include "assets/shape_node.h"

namespace grotto {
namespace {

constexpr Range side_range{3, 512};

// A direction in the XZ plane, from +Z toward +X. Exactly the same at 0 and 1 turns, so that seams close.
vec3 around(float turns) {
  const float angle = tau * glm::fract(turns + 0.5F) - tau / 2;
  return {std::sin(angle), 0, std::cos(angle)};
}

// Points of a profile are (radius, height). Its outside is on the right as one follows it.
vec2 outward(vec2 from, vec2 to) { return glm::normalize(vec2(to.y - from.y, from.x - to.x)); }

// The normal at point `end` of the stretch that starts at point `stretch`.
vec2 profile_normal(const std::vector<vec2>& profile, size_t stretch, size_t end, float crease_degrees) {
  const size_t count = profile.size() - 1;
  const vec2 own = outward(profile[stretch], profile[stretch + 1]);
  const float limit = std::cos(glm::radians(crease_degrees));
  if ((end == 0 || end == count) && profile.front() != profile.back()) {
    return profile[end].x == 0 && std::abs(own.y) > limit ? vec2(0, glm::sign(own.y)) : own;
  }
  const size_t neighbour = (end == stretch ? stretch + count - 1 : end) % count;
  const vec2 other = outward(profile[neighbour], profile[neighbour + 1]);
  return glm::dot(own, other) > limit ? glm::normalize(own + other) : own;
}

Geometry turn(Node& node, std::vector<vec2> profile, int sides, float crease_degrees) {
  float arc = 360;
  node.fields.get({"sides", "Round its axis"}, sides, side_range);
  node.fields.get({"arc", "Degrees that it goes round"}, arc, {1, 360});
  profile.erase(std::unique(profile.begin(), profile.end()), profile.end());
  if (const auto sketch = node.sketch(2 * sides * (profile.size() - 1))) return *sketch;
  const float girth = glm::radians(arc) * std::ranges::max(profile, {}, [](vec2 point) { return point.x; }).x;
  Geometry geometry;
  float distance = 0;
  for (size_t i = 0; i + 1 < profile.size(); ++i) {
    const float length = glm::distance(profile[i], profile[i + 1]);
    geometry.add_grid(sides, 1, [&](int side, int end) {
      const vec3 out = around((share(side, sides) - 0.5F) * arc / 360);
      const vec2 normal = profile_normal(profile, i, i + end, crease_degrees);
      const vec3 position = out * profile[i + end].x + vec3(0, profile[i + end].y, 0);
      const vec2 uv = profile[i].y == profile[i + 1].y
                          ? vec2(position.x, -position.z)
                          : vec2(share(side, sides) * girth, distance + (end == 0 ? 0 : length));
      return Vertex{position, out * normal.x + vec3(0, normal.y, 0), uv};
    });
    distance += length;
  }
  weld(geometry);
  return node.styled(std::move(geometry));
}

Geometry make_column(Node& node, const Profile& radii) {
  float height = 1;
  float bevel = 0;
  int segments = std::max(static_cast<int>(radii.values.size()) - 1, 1);
  bool caps = true;
  node.fields.get({"height", "From y = 0"}, height, length_range);
  node.fields.get({"bevel", "The width of its rims' chamfer"}, bevel, length_or_zero);
  node.fields.get({"segments", "Along its height"}, segments, segment_range);
  node.fields.get({"caps", "Closes its ends"}, caps);
  height = node.span.value_or(height);
  bevel = std::min(bevel, height * 0.49F);
  std::vector<vec2> profile;
  if (caps) profile = {{0, 0}, {std::max(radii.at(0) - bevel, 0.0F), 0}};
  for (int i = 0; i <= segments; ++i) {
    profile.emplace_back(radii.at(share(i, segments)), glm::mix(bevel, height - bevel, share(i, segments)));
  }
  if (caps) profile.insert(profile.end(), {{std::max(radii.at(1) - bevel, 0.0F), height}, {0, height}});
  return turn(node, std::move(profile), 8, 40);
}

// One frame for each point, with Y along the line, turned as little as possible from one to the next.
std::vector<quat> carry_frames(const std::vector<vec3>& points) {
  std::vector<quat> frames;
  for (size_t i = 0; i < points.size(); ++i) {
    const vec3 before = i > 0 ? unit(points[i] - points[i - 1]) : vec3(0);
    const vec3 after = i + 1 < points.size() ? unit(points[i + 1] - points[i]) : vec3(0);
    const vec3 ahead = unit(before + after);
    frames.push_back(i == 0 ? aim_y(ahead)
                            : glm::normalize(quat(frames.back() * vec3(0, 1, 0), ahead) * frames.back()));
  }
  return frames;
}

}  // namespace

Geometry make_sphere(Node& node) {
  vec3 radii(0.5F);
  int sides = 12;
  node.fields.get_size({"radius", "One radius, or three"}, radii, length_range);
  node.fields.get({"sides", "Round its axis"}, sides, side_range);
  int segments = std::max(sides / 2, 2);
  node.fields.get({"segments", "From pole to pole"}, segments, {2, 512});
  std::vector<vec2> profile;
  for (int i = 0; i <= segments; ++i) {
    const float angle = tau / 2 * share(i, segments);
    profile.push_back(vec2(i == segments ? 0 : std::sin(angle), -std::cos(angle)) * largest(radii));
  }
  Geometry geometry;
  geometry.append(turn(node, std::move(profile), sides, 170), {.scale = radii / largest(radii)});
  return geometry;
}

Geometry make_cylinder(Node& node) {
  return make_column(
      node, read_profile(node.fields, {"radius", "One radius, or a profile from foot to top"}, {{0.5F}}));
}

Geometry make_cone(Node& node) {
  Profile radii = read_profile(node.fields, {"radius", "Of its foot, or a profile toward the tip"}, {{0.5F}});
  radii.values.push_back(0);
  return make_column(node, radii);
}

Geometry make_torus(Node& node) {
  float radius = 0.5F;
  float thickness = 0.2F;
  int segments = 6;
  node.fields.get({"radius", "To the middle of the ring"}, radius, length_range);
  node.fields.get({"thickness", "Of the ring"}, thickness, length_range);
  node.fields.get({"segments", "Round the ring's section"}, segments, side_range);
  std::vector<vec2> profile;
  for (int i = 0; i <= segments; ++i) {
    const vec3 offset = around(share(i % segments, segments)) * thickness / 2.0F;
    profile.emplace_back(radius + offset.z, offset.x);
  }
  return turn(node, std::move(profile), 16, 170);
}

Geometry make_disc(Node& node) {
  float radius = 0.5F;
  float hole = 0;
  int segments = 1;
  node.fields.get({"radius", "Of its rim"}, radius, length_range);
  node.fields.get({"hole", "The radius of its hole"}, hole, {0, radius});
  node.fields.get({"segments", "From rim to hole"}, segments, segment_range);
  std::vector<vec2> profile;
  for (int i = 0; i <= segments; ++i) profile.emplace_back(glm::mix(radius, hole, share(i, segments)), 0);
  return turn(node, std::move(profile), 12, 40);
}

Geometry make_lathe(Node& node) {
  const Json json = node.fields.require({"profile", "Points as [radius, y]", "vec2[]", offset_range});
  std::vector<vec2> profile;
  for (const Json& point : json.items()) {
    profile.emplace_back(point.vector(2, offset_range));
    point.items()[0].number(length_or_zero);
  }
  if (profile.size() < 2 || profile.size() > 1024) json.fail("expected 2 to 1024 points");
  // Typed from the top down, it would enclose a negative volume.
  float area = 0;
  for (size_t i = 1; i < profile.size(); ++i)
    area += (profile[i].x + profile[i - 1].x) * (profile[i].y - profile[i - 1].y);
  if (area < 0) std::ranges::reverse(profile);
  return turn(node, std::move(profile), 12, 50);
}

Geometry make_tube(Node& node) {
  Polyline line = require_polyline(node.fields, node.build.lookup);
  const Profile radii =
      read_profile(node.fields, {"radius", "One radius, or a profile along the line"}, {{0.1F}});
  int sides = 6;
  int segments = std::max(line.segments_wanted, static_cast<int>(radii.values.size()) - 1);
  bool caps = true;
  node.fields.get({"sides", "Round the line"}, sides, side_range);
  node.fields.get({"segments", "Along the line"}, segments, segment_range);
  node.fields.get({"caps", "Closes its ends"}, caps);
  if (const auto sketch = node.sketch(2 * sides * segments)) return *sketch;
  if (segments + 1 != std::ssize(line.points)) line = line.resampled(segments);
  const std::vector<quat> frames = carry_frames(line.points);
  const auto wall = [&](int side, int ring) {
    const vec3 out = frames[ring] * around(share(side, sides));
    const float distance = line.distances[ring];
    return Vertex{line.points[ring] + out * radii.at(distance / std::max(line.length(), 1e-20F)), out,
                  vec2(share(side, sides) * tau * radii.peak(), distance)};
  };
  Geometry geometry;
  geometry.add_grid(sides, segments, wall);
  for (int end = 0; caps && end < 2; ++end) {
    const int ring = end * segments;
    geometry.add_grid(sides, 1, [&](int side, int row) {
      const vec3 position = row == end ? line.points[ring] : wall(side, ring).position;
      const vec3 flat = glm::conjugate(frames[ring]) * (position - line.points[ring]);
      return Vertex{position, frames[ring] * vec3(0, 2 * end - 1, 0), vec2(flat.x, flat.z)};
    });
  }
  weld(geometry);
  refresh_normals(geometry);
  return node.styled(std::move(geometry));
}

}  // namespace grotto
