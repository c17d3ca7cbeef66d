#include "assets/shape_node.h"

#include <fmt/core.h>

#include <algorithm>

#include "assets/mtl.h"
#include "assets/obj.h"
#include "assets/rules.h"
#include "assets/simplify.h"

namespace grotto {
namespace {

constexpr size_t sketch_from_triangles = 500'000;

Geometry import_obj(const Json& file, const Style& style, ShapeBuild& build) {
  const Mesh mesh = load_obj(file.path(), build.inputs);
  build.spend(mesh.triangle_count(), file);
  build.imported += mesh.triangle_count();
  build.color_is_paint |= mesh.color_is_paint;
  Geometry geometry;
  geometry.vertices.reserve(mesh.vertices.size());
  geometry.faces.reserve(mesh.triangle_count());
  for (const MeshVertex& packed : mesh.vertices) {
    Vertex& vertex = geometry.vertices.emplace_back(unpack(packed));
    vertex.color *= style.color;
    vertex.paint = glm::max(vertex.paint, style.paint);
  }
  for (const MeshPart& part : mesh.parts) {
    const MeshMaterial& own = mesh.materials[part.material];
    const uint32_t material = own.name.empty() ? style.material : build.material_index(own);
    for (size_t i = 0; i < part.lods[0].index_count; i += 3) {
      const uint32_t* index = &mesh.indices[part.lods[0].first_index + i];
      geometry.faces.push_back({{index[0], index[1], index[2]}, material});
    }
  }
  return geometry;
}

Geometry make_obj(Node& node) {
  Geometry geometry =
      import_obj(node.fields.require({"file", "The path of an OBJ file", "string"}), node.style, node.build);
  if (node.fields.take("material")) {
    for (Face& face : geometry.faces) face.material = node.style.material;
  }
  return geometry;
}

Geometry make_group(Node& node) {
  Geometry geometry;
  if (const auto shape = node.fields.take({"shape", "One shape to wrap", "string | shape"}))
    geometry = build_shape(*shape, node.style, node.build);
  uint32_t number = 0;
  for (const Json& part : node.fields.items({"parts", "The shapes to join", "string | shape"})) {
    geometry.append(build_shape(part, node.style.reseeded(number++), node.build));
  }
  return geometry;
}

using Maker = Geometry (*)(Node&);

Maker read_type(Fields& fields) {
  static const std::vector<std::pair<std::string, Maker>> types = {{"group", make_group},
                                                                   {"box", make_box},
                                                                   {"plane", make_plane},
                                                                   {"sphere", make_sphere},
                                                                   {"icosphere", make_icosphere},
                                                                   {"cylinder", make_cylinder},
                                                                   {"cone", make_cone},
                                                                   {"torus", make_torus},
                                                                   {"disc", make_disc},
                                                                   {"lathe", make_lathe},
                                                                   {"tube", make_tube},
                                                                   {"extrude", make_extrusion},
                                                                   {"blade", make_blade},
                                                                   {"leaf", make_leaf},
                                                                   {"obj", make_obj},
                                                                   {"sculpt", make_sculpture},
                                                                   {"terrain", make_terrain}};
  const Json& json = fields.json();
  if (!json.find("type") && (json.find("parts") || json.find("shape"))) return make_group;
  std::vector<std::string> names(types.size());
  std::ranges::transform(types, names.begin(), [](const auto& type) { return type.first; });
  return types[fields.require_type("shape type", names)].second;
}

void read_style(Node& node) {
  if (std::string name; node.fields.get({"material", "A material's name, which its parts inherit"}, name))
    node.style.material = node.build.material_index({name});
  node.fields.json().check_limit(node.build.materials.size() - 1, max_mesh_materials, "materials in a shape");
  node.fields.get_color({"color", "The vertex colour, which its parts inherit"}, node.style.color);
  node.style.paint = read_paint(node.fields).over(node.style.paint, 1);
  if (int seed = 0; node.fields.get({"seed", "Picks the noise and jitter"}, seed)) node.style.seed = seed;
}

Transform read_placement(Node& node) {
  Transform transform = node.fields.get_transform();
  if (smallest(glm::abs(transform.scale)) == 0) node.fields.require("scale").fail("a scale cannot be 0");
  vec3 from(0);
  node.fields.get({"from", "Where its origin goes"}, from, offset_range);
  transform.position += from;
  if (vec3 to; node.fields.get({"to", "The point that its Y aims at and reaches"}, to, offset_range)) {
    if (to == from) node.fields.require("to").fail(R"("from" and "to" are the same point)");
    node.span = glm::distance(from, to);
    transform.rotation = aim_y(to - from) * transform.rotation;
  }
  return transform;
}

void apply_anchor(Fields& fields, Geometry& geometry) {
  vec3 anchor;
  if (!fields.get({"anchor", "The point of its bounds, -1 to 1, to move to the origin"}, anchor, {-10, 10}))
    return;
  const Bounds bounds = geometry.bounds();
  for (Vertex& vertex : geometry.vertices) vertex.position -= bounds.center() + anchor * bounds.size() * 0.5F;
}

void apply_crease(Fields& fields, Geometry& geometry) {
  bool flat = false;
  float crease = 0;
  fields.get({"flat", "Shows its facets"}, flat);
  if (!fields.get({"crease", "Edges sharper than this many degrees are hard"}, crease, {0, 180}) && !flat)
    return;
  for (Vertex& vertex : geometry.vertices) vertex.normal = vec3(0);
  weld(geometry);
  fill_normals(geometry, crease);
}

void apply_uv(Fields& parent, Geometry& geometry) {
  const auto json = parent.take({"uv", "Changes its texture coordinates", "uv"});
  if (!json) return;
  Fields fields(*json, "uv");
  if (int grain = 0; fields.get_choice({"grain", "Maps it anew from six sides, with v along this axis"},
                                       grain, {"x", "y", "z"}))
    project_uvs(geometry, grain);
  vec2 scale(1);
  vec2 offset(0);
  bool swap = false;
  fields.get({"scale", "Multiplies u and v"}, scale);
  fields.get({"offset", "Is added to u and v"}, offset);
  fields.get({"swap", "Exchanges u and v"}, swap);
  fields.finish();
  for (Vertex& vertex : geometry.vertices) {
    vertex.uv = (swap ? vec2(vertex.uv.y, vertex.uv.x) : vertex.uv) * scale + offset;
  }
}

// Foliage lit as one soft mass looks better than leaves lit one by one.
void bend_normals(Fields& parent, Geometry& geometry) {
  const auto json = parent.take({"normals", "Bends its normals, for soft foliage", "normals"});
  if (!json) return;
  Fields fields(*json, "normals");
  vec3 center = geometry.bounds().center();
  float round = 0;
  float up = 0;
  fields.get({"center", R"(What "round" points them away from)"}, center);
  fields.get({"round", "How far they bend away from the centre"}, round, share_range);
  fields.get({"up", "How far they bend upward"}, up, share_range);
  fields.finish();
  for (Vertex& vertex : geometry.vertices) {
    const vec3 rounded = unit(glm::mix(vertex.normal, unit(vertex.position - center), round));
    vertex.normal = unit(glm::mix(rounded, vec3(0, 1, 0), up));
  }
}

void apply_faces(Node& node, Geometry& geometry) {
  enum class Faces { Front, Back, Both } faces = Faces::Front;
  node.fields.get_choice({"faces", "Which sides have faces"}, faces, {"front", "back", "both"});
  if (faces == Faces::Front) return;
  node.build.spend_copies(geometry, 1, node.fields.json());
  Geometry front = faces == Faces::Both ? geometry : Geometry();
  turn_inside_out(geometry);
  geometry.pieces -= front.pieces;  // so that both sides of a piece keep its number
  geometry.append(front);
}

void apply_mirror(Node& node, Geometry& geometry) {
  for (const Json& axis :
       one_or_many(node.fields.take({"mirror", R"(Adds a mirror image in "x", "y" or "z")", "string+"}))) {
    Transform mirror;
    mirror.scale[static_cast<int>(axis.choice("axis", {"x", "y", "z"}))] = -1;
    node.build.spend_copies(geometry, 1, axis);
    geometry.append(Geometry(geometry), mirror);
  }
}

Geometry build_variant(Node& node, Maker make) {
  Geometry geometry = make(node);
  apply_anchor(node.fields, geometry);
  apply_uv(node.fields, geometry);
  apply_deformers(node, geometry);
  if (int budget = 0;
      node.fields.get({"triangles", "Simplifies it to about this many"}, budget, {4, max_shape_triangles})) {
    simplify(geometry, budget);
    geometry.omitted = std::min<size_t>(geometry.omitted, budget);
  }
  apply_crease(node.fields, geometry);
  apply_faces(node, geometry);
  apply_scatter(node, geometry);
  bend_normals(node.fields, geometry);
  if (make != make_terrain) apply_rules(node, geometry);  // terrain paints before it chooses its triangles
  return geometry;
}

}  // namespace

uint32_t ShapeBuild::material_index(const MeshMaterial& material) {
  const auto found = std::ranges::find(materials, material);
  if (found != materials.end()) return found - materials.begin();
  materials.push_back(material);
  return materials.size() - 1;
}

void ShapeBuild::spend(size_t more_triangles, const Json& where) {
  triangles += more_triangles;
  if (triangles > max_shape_triangles) {
    where.fail(fmt::format("the shape is over the limit of {} triangles", max_shape_triangles));
  }
}

bool ShapeBuild::sketches(size_t more_triangles) {
  return sketched |= may_sketch && triangles - imported + more_triangles > sketch_from_triangles;
}

void ShapeBuild::spend_copies(Geometry& original, size_t copies, const Json& where) {
  spend(original.triangles() * copies, where);
  if (copies > 0 && sketches(0)) original = {.omitted = original.triangles()};
}

std::optional<Geometry> Node::sketch(size_t triangles) const {
  if (!build.sketches(triangles)) return {};
  build.spend(triangles, fields.json());
  return Geometry{.omitted = triangles};
}

Geometry Node::styled(Geometry geometry) const {
  build.spend(geometry.faces.size(), fields.json());
  for (Face& face : geometry.faces) face.material = style.material;
  for (Vertex& vertex : geometry.vertices) {
    vertex.color = style.color;
    vertex.paint = style.paint;
  }
  return geometry;
}

Geometry build_shape(const Json& shape, const Style& style, ShapeBuild& build) {
  if (++build.nodes > max_shape_nodes)
    shape.fail(fmt::format("the shape is over the limit of {} nodes", max_shape_nodes));
  if (shape.is(Json::Kind::String)) {
    return is_obj_file(shape.string()) ? import_obj(shape, style, build)
                                       : build_shape(build.lookup.shape(shape), style, build);
  }
  Node node{Fields(shape, "shape"), style, build};
  const Maker make = read_type(node.fields);
  read_style(node);
  const Transform placement = read_placement(node);
  int variant_count = 1;
  node.fields.get({"variants", "Builds it with this many seeds, for copies to take in turn"}, variant_count,
                  {1, 16});
  std::vector<Geometry> variants;
  for (int i = 0; i < variant_count; ++i) {
    if (i > 0) node.style = node.style.reseeded(i);
    variants.push_back(build_variant(node, make));
  }
  Geometry geometry = place_copies(node, placement, std::move(variants));
  apply_mirror(node, geometry);
  apply_occlusion(node, geometry);
  node.fields.finish();
  return geometry;
}

}  // namespace grotto
