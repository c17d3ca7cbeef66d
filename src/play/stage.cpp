#include "play/stage.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "scene/animation.h"
#include "scene/scene_file.h"

namespace grotto::play {
namespace {

const Animation::Named& named(const World& world, const std::string& name, const Place& place) {
  const auto& all = world.animation->named;
  const auto found = all.find(name);
  if (found == all.end()) throw Error(place, unknown_name("object", name, keys_of(all)));
  return found->second;
}

}  // namespace

Stage::Stage(World& world, Collisions& collisions) : world_(world), collisions_(collisions) {}

Stage::~Stage() {
  world_.animation->puppets.clear();
  for (const Setting* setting : driven_) world_.settings.set(*setting, Source::Track, std::nullopt);
}

Puppet& Stage::puppet(const Json& name) { return puppet(name.string(), name.place()); }

Puppet& Stage::puppet(const std::string& name, const Place& place) {
  const Animation::Named& object = named(world_, name, place);
  if (!object.movable)
    throw Error(place, fmt::format(R"(play moves the object "{}", so it needs "movable": true)", name));
  const Puppet fresh{.transform = object.rest, .stride = std::max(object.stride, 0.001F)};
  return held_.try_emplace(object.anchor.node, Held{fresh, fresh}).first->second.now;
}

Transform Stage::locate(const Json& name) {
  const Animation::Named& object = named(world_, name.string(), name.place());
  if (object.anchor.node == Animation::world_node) return object.rest;
  if (const auto held = held_.find(object.anchor.node); held != held_.end())
    return held->second.now.transform;
  pose();
  return world_.animation->locate(object.anchor);
}

vec3 Stage::point(const Json& json) {
  return json.is(Json::Kind::String) ? locate(json).position : vec3(json.vector(3));
}

vec3 Stage::position(Fields& fields, std::string_view doc) {
  return point(fields.require({"position", doc, "string | vec3"}));
}

const PointSet& Stage::spline(const Json& name) const {
  std::vector<std::string> names;
  names.reserve(world_.point_sets.size());
  for (const PointSet& points : world_.point_sets) names.push_back(points.name);
  return world_.point_sets[name.choice("spline", names)];
}

const Setting& Stage::setting(const Json& path) const {
  return world_.settings.at(path.string(), path.place());
}

void Stage::set(const Setting& setting, Value value) {
  if (driven_.insert(&setting).second)
    std::erase_if(world_.animation->tracks, [&](const Track& track) { return &track.setting() == &setting; });
  world_.settings.set(setting, Source::Track, std::move(value));
}

std::vector<Stage::Piece> Stage::pieces(const Json& name) {
  const Animation::Named& object = named(world_, name.string(), name.place());
  std::vector<Piece> all;
  for (size_t i = object.fixed.first; i < object.fixed.second; ++i)
    all.push_back({&world_.fixed[i], world_.fixed[i].transform});
  for (size_t i = object.moving.first; i < object.moving.second; ++i)
    all.push_back({&world_.moving[i], pose().moving[i], i});
  return all;
}

void Stage::add_collider(collider::Shape shape, const Piece& piece, vec3 offset, Layers layers) {
  const size_t collider = collisions_.add(std::move(shape), piece.transform * Transform{offset}, layers);
  if (piece.moving) carried_.push_back({collider, *piece.moving, offset, layers});
}

void Stage::step(double time) {
  time_ = time;
  posed_ = false;
  for (auto& [node, held] : held_) held.before = held.now;
  world_.animation->apply_tracks(time, world_.settings);
  for (const Carried& carried : carried_) {
    const Transform transform = place_of(carried.instance);
    const bool hidden = transform.scale == vec3(0);
    collisions_.set_layers(carried.collider, hidden ? 0 : carried.layers);
    if (!hidden) collisions_.move(carried.collider, transform * Transform{carried.offset});
  }
}

// Posing the whole scene is most of a step's cost, and a puppet's own piece can do without it.
Transform Stage::place_of(size_t instance) {
  const Animation::Anchor& anchor = world_.animation->pieces[instance];
  const auto held = held_.find(anchor.node);
  if (held == held_.end()) return pose().moving[instance];
  const Puppet& holder = held->second.now;
  return holder.shown ? compose(holder.transform, anchor.offset) : Transform{.scale = vec3(0)};
}

const Pose& Stage::pose() {
  if (std::exchange(posed_, true)) return pose_;
  show(0);
  world_.animate(time_, pose_);
  return pose_;
}

void Stage::show(float share) {
  for (const auto& [node, held] : held_) held.now.blend(held.before, share, world_.animation->puppets[node]);
}

}  // namespace grotto::play
