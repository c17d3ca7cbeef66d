#include "scene/placer.h"

#include <fmt/core.h>

#include "assets/geometry.h"

namespace grotto {
namespace {

const Transform mirror_x{.scale = {-1, 1, 1}};

const Param position_param{.name = "position", .type = ParamType::Vec3, .doc = "Where the object is"};
const Param rotation_param{.name = "rotation", .type = ParamType::Vec3, .doc = "Degrees about X, Y and Z"};
const Param scale_param{.name = "scale",
                        .type = ParamType::Vec3,
                        .initial = {{1, 1, 1, 0}},
                        .doc = "Size along each axis; zero hides the object"};

}  // namespace

Placer::Frame Placer::Frame::moved(const Transform& transform) const {
  Frame frame = *this;
  frame.anchor.offset = compose(anchor.offset, transform);
  frame.rest = compose(rest, transform);
  return frame;
}

Placer::Frame Placer::Frame::dressed(const Object& object) const {
  Frame frame = *this;
  frame.tint *= object.tint;
  frame.tags |= object.tags;
  if (object.look != nullptr) frame.looks.push_back(object.look);
  return frame;
}

void Placer::reserve(double objects, const Json& json) {
  reserved_ += objects;
  if (reserved_ > max_objects) {
    json.fail(
        fmt::format("this takes the scene to {:.0f} objects, and the limit is {}", reserved_, max_objects));
  }
}

void Placer::place_top(const Object& object) {
  if (animation_.named.contains(object.name))
    object.json.fail(fmt::format(R"(two objects are named "{}")", object.name));
  std::vector<Ground::Piece> surface;
  const size_t first_fixed = world_.fixed.size();
  const size_t first_moving = world_.moving.size();
  place(object, {.surface = object.name.empty() ? nullptr : &surface});
  if (object.name.empty()) return;
  ground_.add(object.name, std::move(surface));
  Animation::Named& named = animation_.named[object.name];
  named.movable = object.movable;
  named.stride = object.creature != nullptr ? object.creature->stride * std::abs(named.rest.scale.z) : 1;
  named.fixed = {first_fixed, world_.fixed.size()};
  named.moving = {first_moving, world_.moving.size()};
}

void Placer::place_scattered(const Object& rule, const Object* choice, const Transform& transform,
                             vec3 tint) {
  const Frame frame = Frame{.tint = tint}.moved(transform).dressed(rule);
  fill(rule, frame);
  if (choice != nullptr) place(*choice, frame);
}

void Placer::place_light(LightSource light) {
  if (!light.name().empty()) light.add_settings(world_.settings);
  if (!hiding) add_light(light, {});
}

Model Placer::make_model(const Object& object, const std::string& name) {
  reserve(object.size, object.json);
  Model model{name};
  place(object, {.model = &model});
  return model;
}

void Placer::place(const Object& object, const Frame& outer) {
  const Frame frame = grounded(outer, object.footing, object.transform.position).dressed(object);
  const bool moves = frame.model == nullptr && (object.movable || object.follow || object.spin != vec3(0));
  const int count = moves && object.follow ? object.follow->count : 1;
  for (int member = 0; member < count; ++member) {
    const Frame placed = moves ? set_moving(object, frame, member) : frame.moved(object.transform);
    if (!object.name.empty()) animation_.named.insert({object.name, {placed.anchor, placed.rest}});
    fill(object, placed);
  }
}

// Lifts the frame so that its level 0 meets the ground under `position`.
Placer::Frame Placer::grounded(const Frame& frame, const Footing& footing, vec3 position) {
  if (footing.objects.empty() || frame.model != nullptr) return frame;
  const vec3 foot = frame.rest * vec3(position.x, 0, position.z);
  const float lift = ground_.height_under(footing, foot) - foot.y;
  Frame lifted = frame;
  lifted.rest.position.y += lift;
  lifted.anchor.offset.position.y += lift;
  return lifted;
}

Placer::Frame Placer::set_moving(const Object& object, const Frame& frame, int member) {
  Animation::Node node{.transform = object.transform, .spin = object.spin};
  if (object.movable)
    node.controls = member == 0 ? add_controls(object)
                                : animation_.nodes[animation_.named[object.name].anchor.node].controls;
  if (object.follow) {
    node.follower = std::make_shared<const Follower>(*object.follow, splines_.at(object.follow->spline),
                                                     member, animation_.nodes.size());
  }
  Frame moving = add_node(std::move(node), frame, object.json);
  moving.rest = compose(frame.rest, object.transform);
  return moving;
}

Animation::Controls Placer::add_controls(const Object& object) {
  const auto add = [&](const Param& param) {
    const std::string path = fmt::format("objects.{}.{}", object.name, param.name);
    const Setting* existing = world_.settings.find(path);
    const Setting& setting = existing != nullptr ? *existing : world_.settings.add(path, param);
    const auto json = object.json.find(param.name);
    world_.settings.set(setting, Source::Scene,
                        json ? std::optional(read_setting_value(param, *json, settings_)) : std::nullopt);
    return &setting;
  };
  return {add(position_param), add(rotation_param), add(scale_param)};
}

Placer::Frame Placer::add_node(Animation::Node node, Frame frame, const Json& json) {
  if (animation_.nodes.size() > max_moving_nodes) {
    json.fail(fmt::format("a scene may have up to {} moving objects and creature parts", max_moving_nodes));
  }
  node.parent = frame.anchor;
  frame.anchor = {static_cast<int>(animation_.nodes.size())};
  animation_.nodes.push_back(std::move(node));
  return frame;
}

void Placer::fill(const Object& object, Frame frame) {
  const bool acts = frame.model == nullptr && !hiding;
  if (acts) {
    if (object.radius > 0 || !object.look_at.empty()) frame = add_actor(object, frame);
    for (const LightSource& light : object.lights) add_light(light, frame);
    for (const ListItem& item : object.items) add_item(item, frame);
  }
  if (object.mesh && object.breaking && acts) {
    add_breakable(*object.mesh, *object.breaking, frame, object.json);
  } else if (object.mesh) {
    add_mesh(*object.mesh, frame);
  }
  if (object.creature != nullptr) add_creature(*object.creature, frame);
  if (object.prefab != nullptr) place(*object.prefab, frame);
  for (const Object& child : object.children) place(child, frame);
}

Placer::Frame Placer::add_actor(const Object& object, Frame frame) {
  frame = add_node({}, frame, object.json);
  if (!object.look_at.empty()) {
    PendingGaze& pending = gazes_[&object];
    if (!pending.gaze)
      pending = {std::make_shared<Animation::Gaze>(Animation::Gaze{{}, object.glance}), object.look_at};
    // In a node of its own, below the top, so that it is posed after whatever it looks at.
    frame = add_node({.gaze = pending.gaze, .seed = hash(frame.anchor.node)}, frame, object.json);
  }
  if (object.radius == 0) return frame;
  if (++actors_ <= max_actors) {
    animation_.actors.push_back({frame.anchor.node, object.radius, frame.tags});
  } else if (actors_ == max_actors + 1) {
    inputs_.warn(
        object.json.place(),
        fmt::format(R"(effects see only the first {} actors; give the rest "radius": 0)", max_actors));
  }
  return frame;
}

void Placer::add_creature(const Creature& creature, const Frame& frame) {
  const uint32_t seed = hash(animation_.nodes.size());
  std::vector<Frame> joints;
  for (const Creature::Part& part : creature.parts) {
    Frame joint = part.parent < 0 ? frame : joints[part.parent];
    const bool moves = frame.model == nullptr && (!part.joint->motion.empty() || part.joint->gaze_limit > 0);
    if (moves) joint = add_node({.joint = part.joint, .seed = seed}, joint, part.body->json);
    place(*part.body, part.mirrored ? joint.moved(mirror_x) : joint);
    joints.push_back(std::move(joint));
  }
}

void Placer::add_breakable(uint32_t index, const Breaking& breaking, const Frame& frame, const Json& json) {
  if (frame.anchor.node != Animation::world_node || is_mirror(frame.rest)) {
    json.fail("an object that breaks cannot move or be mirrored");
  }
  Breakable object{breaking, frame.rest, meshes_.get(index).bounds, world_.moving.size()};
  add_mesh(index, add_node({}, frame, json));
  object.first_shard = world_.moving.size();
  Frame hidden = add_node({.transform = {.scale = vec3(0)}}, frame, json);
  hidden.surface = nullptr;
  add_mesh(meshes_.fractured(index, breaking.shards), hidden);
  object.end = world_.moving.size();
  world_.breakables.push_back(object);
}

void Placer::add_mesh(uint32_t index, Frame frame) {
  if (is_mirror(frame.rest)) {
    index = meshes_.mirrored(index);
    frame = frame.moved(mirror_x);
  }
  const Mesh& mesh = meshes_.get(index);
  const Json& shape = meshes_.shape(index);
  instances_ += mesh.parts.size();
  if (instances_ > max_instances)
    shape.fail(fmt::format("a scene may place up to {} mesh parts", max_instances));
  if (meshes_.is_terrain(index)) frame.tags |= materials_.tag_bit("terrain", shape.place());
  if (frame.surface != nullptr) frame.surface->push_back({&mesh, frame.rest});
  const bool moves = frame.anchor.node != Animation::world_node;
  auto& list = frame.model != nullptr ? frame.model->pieces : (moves ? world_.moving : world_.fixed);
  const uint32_t seed = hash(meshes_placed_++);
  for (uint32_t part = 0; part < mesh.parts.size(); ++part) {
    const uint32_t material = materials_.resolve(mesh, mesh.parts[part], shape, frame.looks, frame.tags);
    if (hiding) continue;
    list.push_back({index, part, material, frame.rest, glm::min(frame.tint, 2.0F), seed});
    if (moves) animation_.pieces.push_back(frame.anchor);
  }
}

void Placer::add_light(const LightSource& light, const Frame& outer) {
  if (animation_.lights.size() == max_lights)
    light.json().fail(fmt::format("a scene may have up to {} lights", max_lights));
  const Frame frame = grounded(outer, light.footing(), light.position());
  if (light.changes() || frame.anchor.node != Animation::world_node) {
    animation_.live_lights.push_back({animation_.lights.size(), frame.anchor, light});
  }
  animation_.lights.push_back(light.at(0, frame.rest, 0));
}

void Placer::add_item(const ListItem& item, const Frame& frame) {
  if (!items_end_) {
    settings_.switch_on(*item.effect);
    item_paths_.push_back(settings_.add(item));
  }
  const uint32_t index = items_placed_++;
  if (index >= items_end_.value_or(UINT32_MAX)) return;
  const Setting* position = world_.settings.find(item_paths_[index] + ".position");
  if (position == nullptr || position->param().type != ParamType::Vec3) return;
  vec3 own = position->param().initial.number;
  for (const auto& [field, value] : item.values) {
    if (field == &position->param()) own = value.number;
  }
  const Frame placed = frame.moved({own});
  world_.settings.set(*position, Source::Scene, Value{vec4(placed.rest.position, 0)});
  if (placed.anchor.node != Animation::world_node) animation_.carried.push_back({placed.anchor, position});
}

void Placer::finish() {
  for (const auto& [object, pending] : gazes_) {
    for (const Json& target : pending.targets) {
      if (!target.is(Json::Kind::String)) {
        pending.gaze->targets.push_back({.offset = {target.vector(3)}});
      } else if (const auto found = animation_.named.find(target.string()); found != animation_.named.end()) {
        pending.gaze->targets.push_back(found->second.anchor);
        looked_at_.insert(found->first);
      } else {
        target.fail(unknown_name("object", target.string(), keys_of(animation_.named)));
      }
    }
  }
}

Extent Placer::extent() const {
  const auto count = [](const auto& list) { return static_cast<uint32_t>(list.size()); };
  return {count(world_.fixed),
          count(world_.moving),
          count(world_.breakables),
          count(animation_.nodes),
          count(animation_.actors),
          count(animation_.lights),
          count(animation_.live_lights),
          count(animation_.carried),
          items_placed_,
          meshes_placed_};
}

void Placer::rewind(const Extent& start, const Extent& end) {
  gazes_.clear();
  actors_ = start.actors;
  meshes_placed_ = start.seeds;
  items_placed_ = start.items;
  items_end_ = end.items;
}

bool Placer::forget(const std::string& name) {
  const bool needed = ground_.is_stood_on(name) || looked_at_.contains(name);
  animation_.named.erase(name);
  ground_.remove(name);
  return needed;
}

}  // namespace grotto
