#pragma once

#include <optional>

#include "assets/geometry.h"
#include "assets/shape.h"

namespace grotto {

constexpr Range segment_range{1, 512};

constexpr size_t max_shape_triangles = 8'000'000;
constexpr int max_shape_copies = 100'000;
constexpr size_t max_shape_nodes = 100'000;
constexpr size_t max_shape_depth = 32;

constexpr Range length_range{1e-5, 1e6};
constexpr Range length_or_zero{0, 1e6};
constexpr Range offset_range{-1e6, 1e6};
constexpr Range share_range{0, 1};

// What a node hands down to its parts.
struct Style {
  uint32_t material = 0;
  vec3 color{1};
  vec4 paint{0};
  uint32_t seed = 0;

  Style reseeded(uint32_t number) const { return {material, color, paint, hash(seed) + number}; }
};

// What all the nodes of one shape share. Once a shape has grown large, the rest of it is only sketched: its
// triangles are counted and not made. So one past the limit is refused at little cost, and any other is then
// built again in full.
struct ShapeBuild {
  const ShapeLookup& lookup;
  Inputs& inputs;
  std::vector<MeshMaterial> materials;
  bool may_sketch = true;
  bool sketched = false;
  bool color_is_paint = false;
  size_t nodes = 0;
  size_t triangles = 0;  // made so far, those since simplified away included
  size_t imported = 0;   // those of them that OBJ files gave

  uint32_t material_index(const MeshMaterial& material);
  // Counts triangles before they are made, so that a runaway shape is refused early.
  void spend(size_t more_triangles, const Json& where);
  // Whether to leave out the next `more_triangles`.
  bool sketches(size_t more_triangles);
  // Spends the triangles of `copies` copies of `original`, which a sketch then empties.
  void spend_copies(Geometry& original, size_t copies, const Json& where);
};

// One object of a shape's JSON.
struct Node {
  Fields fields;
  Style style;
  ShapeBuild& build;
  std::optional<float> span;  // the distance between "from" and "to"

  // Gives the node's material, colour and paint to all of `geometry`.
  Geometry styled(Geometry geometry) const;
  // What stands in for a node of about so many triangles, if it is to be left out.
  std::optional<Geometry> sketch(size_t triangles) const;
};

// The shape must be free of cycles.
Geometry build_shape(const Json& shape, const Style& style, ShapeBuild& build);

// The types.
Geometry make_box(Node& node);
Geometry make_plane(Node& node);
Geometry make_icosphere(Node& node);
Geometry make_extrusion(Node& node);
Geometry make_blade(Node& node);
Geometry make_leaf(Node& node);
Geometry make_sphere(Node& node);
Geometry make_cylinder(Node& node);
Geometry make_cone(Node& node);
Geometry make_torus(Node& node);
Geometry make_disc(Node& node);
Geometry make_lathe(Node& node);
Geometry make_tube(Node& node);
Geometry make_sculpture(Node& node);
Geometry make_terrain(Node& node);

// The keys that any node may have.
void apply_deformers(Node& node, Geometry& geometry);
void apply_scatter(Node& node, Geometry& geometry);
void apply_rules(Node& node, Geometry& geometry);
void apply_occlusion(Node& node, Geometry& geometry);
// Places each copy that "repeat" asks for, taking the variants in turn.
Geometry place_copies(Node& node, const Transform& transform, std::vector<Geometry> variants);

}  // namespace grotto
