#include "play/colliders.h"

#include <algorithm>
#include <set>

namespace grotto::play {
namespace {

enum class Kind { Mesh, Box, Sphere, Capsule, Convex };

constexpr float smallest_obstacle = 0.45F;  // metres
constexpr float smallest_wall = 3;          // the camera would lurch at every post

float longest(vec3 size) { return std::max({std::abs(size.x), std::abs(size.y), std::abs(size.z)}); }

Layers read_layers(Fields& fields) {
  const auto json = fields.take({"layers", "Any of solid, opaque, grate and camera", "string+"});
  if (!json) return layer::wall;
  Layers layers = 0;
  for (const Json& name : one_or_many(json))
    layers |= 1U << name.choice("layer", {"solid", "opaque", "grate", "camera"});
  return layers;
}

collider::Shape filling(Kind kind, vec3 size) {
  if (kind == Kind::Sphere) return collider::Sphere{longest(size) / 2};
  if (kind == Kind::Capsule) return collider::Capsule{std::max(size.x, size.z) / 2, size.y};
  return collider::Box{size};
}

collider::Convex hull_of(const Mesh& mesh, const MeshPart& part) {
  const MeshLod& lod = part.lods.front();
  collider::Convex hull;
  for (uint32_t i = 0; i < lod.index_count; ++i)
    hull.points.push_back(mesh.vertices[mesh.indices[lod.first_index + i]].position);
  return hull;
}

void add_fitted(Game& game, const Stage::Piece& piece, Kind kind, Layers layers) {
  const Mesh& mesh = *game.world.meshes[piece.instance->mesh];
  const uint32_t part = piece.instance->part;
  if (kind == Kind::Mesh) {
    game.stage.add_collider(collider::Triangles{&mesh, part}, piece, vec3(0), layers);
  } else if (kind == Kind::Convex) {
    game.stage.add_collider(hull_of(mesh, mesh.parts[part]), piece, vec3(0), layers);
  } else if (part == 0) {
    game.stage.add_collider(filling(kind, mesh.bounds.size()), piece, mesh.bounds.center(), layers);
  }
}

void read_collider(Game& game, const Json& json, std::set<const Instance*>& described) {
  Fields fields(json, "collider");
  const auto object = fields.take({"object", "The object that it fits and moves with", "string"});
  Kind kind = object ? Kind::Mesh : Kind::Box;
  fields.get_choice({"shape", "Its triangles, their hull, or a solid that fills its bounds"}, kind,
                    {"mesh", "box", "sphere", "capsule", "convex"});
  const Layers layers = read_layers(fields);
  if (object) {
    for (const Stage::Piece& piece : game.stage.pieces(*object)) {
      described.insert(piece.instance);
      if (layers != 0 && !is_flattened(piece.transform)) add_fitted(game, piece, kind, layers);
    }
  } else {
    if (kind == Kind::Mesh || kind == Kind::Convex) json.fail(R"(this shape needs an "object" to fit)");
    vec3 size(1);
    fields.get_size({"size", "Of a collider with no object"}, size, {0.01, 1e4});
    game.collisions.add(filling(kind, size), fields.get_transform(), layers);
  }
  fields.finish();
}

// Leaves, grass and cloth are two-sided, and are walked through.
Layers layers_of(const World& world, const Instance& instance) {
  const Material& material = world.materials[instance.material];
  const float size = longest(world.meshes[instance.mesh]->bounds.size() * instance.transform.scale);
  if (material.two_sided || material.blend == MaterialBlend::Additive || size < smallest_obstacle) return 0;
  return layer::solid | (casts_shadow(material) ? layer::opaque : 0) |
         (size >= smallest_wall ? layer::camera : 0);
}

}  // namespace

void add_colliders(Game& game, const std::vector<Json>& items) {
  std::set<const Instance*> described;
  for (const Json& json : items) read_collider(game, json, described);
  for (const Instance& instance : game.world.fixed) {
    const Layers layers = layers_of(game.world, instance);
    if (layers != 0 && !described.contains(&instance) && !is_flattened(instance.transform))
      add_fitted(game, {&instance, instance.transform}, Kind::Mesh, layers);
  }
}

}  // namespace grotto::play
