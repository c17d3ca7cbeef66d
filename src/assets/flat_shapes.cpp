// The shapes that are not round: box, plane, icosphere, extrude, blade and leaf.
#include <algorithm>
#include <cmath>

#include "assets/polygon.h"
#include "assets/polyline.h"
#include "assets/shape_node.h"

namespace grotto {
namespace {

// For convex shapes, whose vertex normals say which side is out.
void wind_outward(Geometry& geometry) {
  for (Face& face : geometry.faces) {
    if (glm::dot(geometry.area_vector(face), geometry.vertices[face.corners[0]].normal) < 0) {
      std::swap(face.corners[1], face.corners[2]);
    }
  }
}

int longest_axis(vec3 size) { return size.y == largest(size) ? 1 : size.x == largest(size) ? 0 : 2; }

// Six inset sides, joined by chamfers that keep the sides' normals and so look rounded.
struct Box {
  vec3 half;
  float bevel;
  ivec3 segments;

  // On the side that `axis` crosses, at a point of the lattice of segments.
  Vertex vertex(int axis, ivec3 lattice) const {
    vec3 normal(0);
    normal[axis] = lattice[axis] == 0 ? -1 : 1;
    return {(vec3(lattice) / vec3(segments) * 2.0F - 1.0F) * (half - bevel) + normal * bevel, normal};
  }

  void add_sides_and_edges(Geometry& geometry, int axis) const {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const auto lattice = [&](int along, int column, int row) {
      ivec3 point;
      point[axis] = along;
      point[u] = column;
      point[v] = row;
      return point;
    };
    for (const int end : {0, segments[axis]}) {
      geometry.add_grid(segments[u], segments[v],
                        [&](int i, int j) { return vertex(axis, lattice(end, i, j)); });
    }
    for (int edge = 0; edge < 4; ++edge) {
      geometry.add_grid(segments[axis], 1, [&](int i, int side) {
        return vertex(side == 0 ? u : v, lattice(i, edge % 2 * segments[u], edge / 2 * segments[v]));
      });
    }
  }

  Geometry build() const {
    Geometry geometry;
    for (int axis = 0; axis < 3; ++axis) add_sides_and_edges(geometry, axis);
    for (int corner = 0; corner < 8; ++corner) {
      const uint32_t first = geometry.vertices.size();
      for (int axis = 0; axis < 3; ++axis)
        geometry.add(vertex(axis, ivec3(corner % 2, corner / 2 % 2, corner / 4) * segments));
      geometry.add_triangle(first, first + 1, first + 2);
    }
    wind_outward(geometry);
    return geometry;
  }
};

// Each face of the icosahedron is cut into `segments` squared triangles.
void add_spherical_triangle(Geometry& geometry, vec3 a, vec3 b, vec3 c, int segments) {
  const auto vertex = [&](int i, int j) {
    // In doubles the sum is exact, so neighbouring faces agree on their shared edge.
    const vec3 direction = unit(glm::dvec3(a) * double(segments - i - j) + glm::dvec3(b) * double(i) +
                                glm::dvec3(c) * double(j));
    return geometry.add({direction, direction});
  };
  for (int i = 0; i < segments; ++i) {
    for (int j = 0; i + j < segments; ++j) {
      const uint32_t toward_b = vertex(i + 1, j);
      const uint32_t toward_c = vertex(i, j + 1);
      geometry.add_triangle(vertex(i, j), toward_b, toward_c);
      if (i + j + 1 < segments) geometry.add_triangle(vertex(i + 1, j + 1), toward_c, toward_b);
    }
  }
}

Geometry unit_icosphere(int segments) {
  constexpr float golden = 1.618034F;
  std::array<vec3, 12> corners{};
  for (int i = 0; i < 12; ++i) {
    corners[i][i % 3] = i / 3 % 2 == 0 ? 1 : -1;
    corners[i][(i + 1) % 3] = i < 6 ? golden : -golden;
  }
  const auto joined = [&](int i, int j) { return i < j && glm::distance(corners[i], corners[j]) < 2.1F; };
  Geometry geometry;
  for (int i = 0; i < 12 * 12 * 12; ++i) {
    const ivec3 at(i % 12, i / 12 % 12, i / 144);
    if (joined(at.x, at.y) && joined(at.y, at.z) && joined(at.x, at.z)) {
      add_spherical_triangle(geometry, corners[at.x], corners[at.y], corners[at.z], segments);
    }
  }
  wind_outward(geometry);
  return geometry;
}

// Counter-clockwise, with no point twice in a row.
std::vector<vec3> read_outline(const Json& json) {
  std::vector<vec3> outline;
  for (const Json& point : json.items()) outline.emplace_back(point.vector(2, offset_range));
  outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
  if (outline.size() > 1 && outline.front() == outline.back()) outline.pop_back();
  float area = 0;
  for (size_t i = 0; i < outline.size(); ++i)
    area += glm::cross(outline[i], outline[(i + 1) % outline.size()]).z;
  if (area == 0 || outline.size() > 1024) json.fail("expected 3 to 1024 points around an area");
  if (area < 0) std::ranges::reverse(outline);
  return outline;
}

std::vector<vec3> inset(const std::vector<vec3>& outline, float distance, float z) {
  const size_t count = outline.size();
  const auto inward = [&](size_t i) {
    return glm::cross(vec3(0, 0, 1), unit(outline[(i + 1) % count] - outline[i % count]));
  };
  std::vector<vec3> ring;
  for (size_t i = 0; i < count; ++i) {
    const vec3 before = inward(i + count - 1);
    const vec3 mitre = (before + inward(i)) / std::max(1 + glm::dot(before, inward(i)), 0.3F);
    ring.push_back(outline[i] + mitre * distance + vec3(0, 0, z));
  }
  return ring;
}

void add_polygon(Geometry& geometry, const std::vector<vec3>& corners) {
  const uint32_t first = geometry.vertices.size();
  for (const vec3& corner : corners) geometry.add({corner});
  const auto indices = triangulate(corners);
  for (size_t i = 0; i < indices.size(); i += 3) {
    geometry.add_triangle(first + indices[i], first + indices[i + 1], first + indices[i + 2]);
  }
}

// `outline` gives the width along the ribbon, as shares of the greatest, when "width" is one number.
Geometry make_ribbon(Node& node, float length, float width, int segments, const Profile& outline) {
  const Profile widths =
      read_profile(node.fields, {"width", "One width, or a profile from root to tip"}, {{width}});
  float droop = 0;
  float fold = 0;
  node.fields.get({"length", "From root to tip"}, length, length_range);
  node.fields.get({"droop", "Degrees that it curves toward +Z"}, droop, {-360, 360});
  node.fields.get({"fold", "Degrees that its halves fold up"}, fold, {-85, 85});
  node.fields.get({"segments", "Along its length"}, segments, {1, 32});
  const auto heading = [&](float t) { return rotation_from_degrees(vec3(droop * t, 0, 0)); };
  std::vector<vec3> spine{vec3(0)};
  for (int i = 0; i < segments; ++i) {
    const vec3 step(0, node.span.value_or(length) * share(1, segments), 0);
    spine.push_back(spine.back() + heading(share(2 * i + 1, 2) * share(1, segments)) * step);
  }
  const int columns = fold == 0 ? 1 : 2;
  Geometry geometry;
  geometry.add_grid(columns, segments, [&](int column, int row) {
    const float t = share(row, segments);
    const float across =
        (share(column, columns) - 0.5F) * widths.at(t) * (widths.values.size() == 1 ? outline.at(t) : 1);
    const vec3 offset(-across * std::cos(glm::radians(fold)), 0,
                      -std::abs(across) * std::sin(glm::radians(fold)));
    return Vertex{spine[row] + heading(t) * offset, vec3(0, 0, -1),
                  vec2(0.5F + across / std::max(widths.peak(), 1e-9F), t)};
  });
  weld(geometry);
  refresh_normals(geometry);
  make_one_piece(geometry);
  return node.styled(std::move(geometry));
}

}  // namespace

Geometry make_box(Node& node) {
  vec3 size(1);
  float bevel = 0;
  node.fields.get_size({"size", "One length for all sides, or three"}, size, length_range);
  node.fields.get({"bevel", "The width of its edges' chamfer"}, bevel, length_or_zero);
  size.y = node.span.value_or(size.y);
  vec3 segments(1);
  if (const auto json =
          node.fields.take({"segments", "Along its longest axis, or along each", "integer+", segment_range});
      json && json->is(Json::Kind::Number)) {
    segments[longest_axis(size)] = static_cast<float>(json->integer(segment_range));
  } else if (json) {
    segments = json->vector(3, segment_range);
    for (const Json& count : json->items()) count.integer(segment_range);
  }
  const float quads = 2 * (segments.x * segments.y + segments.y * segments.z + segments.z * segments.x);
  if (const auto sketch = node.sketch(2 * static_cast<size_t>(quads))) return *sketch;
  Geometry geometry = Box{size / 2.0F, std::min(bevel, 0.49F * smallest(size)), segments}.build();
  if (node.span) {
    for (Vertex& vertex : geometry.vertices) vertex.position.y += size.y / 2;
  }
  project_uvs(geometry, longest_axis(size));
  return node.styled(std::move(geometry));
}

Geometry make_plane(Node& node) {
  const vec2 size = read_pair(node.fields, {"size", "One length, or [x, z]"}, 1);
  int segments = 1;
  node.fields.get({"segments", "Along each side"}, segments, segment_range);
  if (const auto sketch = node.sketch(2 * segments * segments)) return *sketch;
  Geometry geometry;
  geometry.add_grid(segments, segments, [&](int column, int row) {
    const vec2 uv = vec2(share(column, segments), share(row, segments)) * size;
    return Vertex{vec3(uv.x - size.x / 2, 0, size.y / 2 - uv.y), vec3(0, 1, 0), uv};
  });
  return node.styled(std::move(geometry));
}

Geometry make_icosphere(Node& node) {
  Transform stretch{.scale = vec3(0.5F)};
  int segments = 2;
  node.fields.get_size({"radius", "One radius, or three"}, stretch.scale, length_range);
  node.fields.get({"segments", "Along each edge of the icosahedron"}, segments, {1, 64});
  if (const auto sketch = node.sketch(20 * segments * segments)) return *sketch;
  Geometry geometry;
  geometry.append(unit_icosphere(segments), stretch);
  project_uvs(geometry, 1);
  return node.styled(std::move(geometry));
}

Geometry make_extrusion(Node& node) {
  const std::vector<vec3> outline =
      read_outline(node.fields.require({"outline", "Its corners, as [x, y]", "vec2[]", offset_range}));
  float depth = 0.1F;
  float bevel = 0;
  node.fields.get({"depth", "Along Z; 0 is one face"}, depth, length_or_zero);
  node.fields.get({"bevel", "The width of its edges' chamfer"}, bevel, length_or_zero);
  bevel = std::min(bevel, depth / 2);
  std::array rings = {inset(outline, bevel, -depth / 2), inset(outline, 0, bevel - depth / 2),
                      inset(outline, 0, depth / 2 - bevel), inset(outline, bevel, depth / 2)};
  Geometry geometry;
  geometry.add_grid(static_cast<int>(outline.size()), 3,
                    [&](int i, int ring) { return Vertex{rings[ring][i % outline.size()]}; });
  add_polygon(geometry, rings[3]);
  std::ranges::reverse(rings[0]);
  if (depth > 0) add_polygon(geometry, rings[0]);
  fill_normals(geometry, 35);
  project_uvs(geometry, 1);
  return node.styled(std::move(geometry));
}

Geometry make_blade(Node& node) { return make_ribbon(node, 0.5F, 0.03F, 3, {{1, 0.9F, 0.6F, 0}}); }
Geometry make_leaf(Node& node) {
  return make_ribbon(node, 0.3F, 0.16F, 2, {{0, 0.7F, 1, 1, 0.8F, 0.45F, 0}});
}

}  // namespace grotto
