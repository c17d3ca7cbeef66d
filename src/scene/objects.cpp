#include "scene/objects.h"

#include <fmt/core.h>

#include <algorithm>

namespace grotto {
namespace {

void check_depth(int depth, const Json& json) {
  if (depth > max_object_depth)
    json.fail(fmt::format("objects and prefabs nest over {} deep", max_object_depth));
}

// Adds what the object holds to its size and depth.
void measure(Object& object) {
  const auto include = [&](const auto& inner) {
    object.size += inner.size;
    object.depth = std::max(object.depth, inner.depth + 1);
  };
  if (object.prefab != nullptr) include(*object.prefab);
  if (object.creature != nullptr) include(*object.creature);
  for (const Object& child : object.children) include(child);
  check_depth(object.depth, object.json);
}

bool moves_object(const Look::Override& tracked) {
  return tracked.key == "position" || tracked.key == "rotation" || tracked.key == "scale";
}

template <class Thing, class Read>
const Thing& read_once(std::map<std::string, std::optional<Thing>>& things, const Json& name, Read read) {
  const auto [entry, added] = things.try_emplace(name.string());
  std::optional<Thing>& thing = entry->second;
  if (added) thing = read();
  if (!thing) name.fail(fmt::format(R"(these form a cycle: "{}" holds itself)", name.string()));
  return *thing;
}

}  // namespace

ObjectReader::ObjectReader(const SceneFile& file, Meshes& meshes, Materials& materials,
                           EffectSettings& settings)
    : file_(file), meshes_(meshes), materials_(materials), settings_(settings) {
  constexpr std::string_view prefix = "objects.";
  for (const Json& track : file.tracks) {
    const Json json = Fields(track).require("path");
    const std::string& path = json.string();
    const size_t dot = path.find('.', prefix.size());
    if (!path.starts_with(prefix) || dot == std::string::npos) continue;
    tracked_[path.substr(prefix.size(), dot - prefix.size())].push_back({path.substr(dot + 1), json, true});
  }
}

Object ObjectReader::read_top(const Json& json) {
  Fields fields(json, "object");
  Object object{json, read_name(fields)};
  fields.get({"movable", "Adds settings for its position, rotation and scale"}, object.movable);
  if (object.movable && object.name.empty()) json.fail(R"(a movable object needs a "name")");
  std::vector<Look::Override> tracked;
  if (const auto found = tracked_.find(object.name); found != tracked_.end()) tracked = found->second;
  if (std::erase_if(tracked, moves_object) > 0) object.movable = true;
  read_contents(fields, object, std::move(tracked));
  read_placement(fields, object);
  fields.finish();
  return object;
}

Object ObjectReader::read(Fields& fields) {
  read_name(fields);
  Object object = read_contents(fields);
  read_placement(fields, object);
  return object;
}

Object ObjectReader::read_whole(const Json& json) {
  Fields fields(json, "inner_object");
  Object object = read(fields);
  fields.finish();
  return object;
}

Object ObjectReader::read_contents(Fields& fields) {
  Object object{fields.json()};
  read_contents(fields, object, {});
  return object;
}

void ObjectReader::read_contents(Fields& fields, Object& object, std::vector<Look::Override> tracked) {
  check_depth(++depth_, object.json);
  object.look = materials_.read_look(fields, object.name, std::move(tracked));
  object.tags = materials_.read_tags(fields);
  fields.get_color({"tint", "Multiplies its materials' colour"}, object.tint);
  if (const auto shape = fields.take({"shape", "A shape, its name, or an OBJ file's path", "string | shape"}))
    object.mesh = meshes_.request(*shape);
  if (const auto name = fields.take({"prefab", "The name of a prefab to place", "string"}))
    object.prefab = &prefab(*name);
  if (const auto name = fields.take({"creature", "The name of a creature to place", "string"})) {
    object.creature = &creature(*name);
    object.tags |= object.creature->tags;
    object.radius = object.creature->radius;
  }
  for (const Json& child : fields.items({"objects", "Children, in this object's space", "inner_object"}))
    object.children.push_back(read_whole(child));
  for (const Json& light : fields.items({"lights", "Lights, in this object's space", "light"}))
    object.lights.emplace_back(light);
  const auto effects = fields.take("effects");
  if (effects && effects->is(Json::Kind::Object)) object.items = settings_.read_items(*effects);
  fields.get({"radius", "Above 0, it is an actor that effects can see"}, object.radius, {0, 1e4});
  if (const auto json = fields.take({"breaks", "A click shatters its shape", "breaks"})) {
    if (!object.mesh) json->fail(R"(only an object with a "shape" can break)");
    Fields keys(*json, "breaks");
    Breaking& breaking = object.breaking.emplace();
    keys.get({"shards", "How many pieces"}, breaking.shards, {2, 64});
    keys.get({"lasts", "Seconds until the shards are gone"}, breaking.lasts, {0.1, 600});
    keys.get({"at", "The second at which it breaks by itself"}, breaking.at, {0, 1e6});
    keys.finish();
  }
  fields.get({"glance", "Seconds that it looks at each thing"}, object.glance, {0.05, 1e4});
  const auto look_at = fields.take({"look_at", "Points and objects' names to look at", "string | any[]"});
  object.look_at = one_or_many(look_at);
  if (look_at && !object.look_at.empty() && object.look_at[0].is(Json::Kind::Number))
    object.look_at = {*look_at};
  measure(object);
  --depth_;
}

void ObjectReader::read_placement(Fields& fields, Object& object) {
  object.transform = fields.get_transform();
  object.footing = Footing::read(fields);
  fields.get_angles({"spin", "Degrees a second about Y, or about each axis"}, object.spin);
  if (const auto follow = fields.take({"follow", "Travels along a spline", "string | follow"})) {
    if (!object.footing.objects.empty()) follow->fail(R"(give "on" to the spline, not to what follows it)");
    const float stride = object.creature != nullptr ? object.creature->stride : 1;
    object.follow = Follow::read(*follow, std::max(stride * std::abs(object.transform.scale.z), 0.001F));
    object.size *= object.follow->count;
  }
}

Object ObjectReader::read_model(const Json& name) {
  Object object{name};
  if (file_.prefabs.has(name.string())) {
    object.prefab = &prefab(name);
  } else if (file_.creatures.has(name.string())) {
    object.creature = &creature(name);
    object.tags = object.creature->tags;
    object.radius = object.creature->radius;
  } else if (file_.shapes.has(name.string()) || is_obj_file(name.string())) {
    object.mesh = meshes_.request(name);
  } else {
    auto names = keys_of(file_.shapes.by_name);
    for (const auto& entry : file_.prefabs.by_name) names.push_back(entry.first);
    name.fail(unknown_name("shape or prefab", name.string(), names));
  }
  measure(object);
  return object;
}

const Object& ObjectReader::prefab(const Json& name) {
  return read_once(prefabs_, name, [&] { return read_whole(file_.prefabs.at(name)); });
}

const Creature& ObjectReader::creature(const Json& name) {
  return read_once(creatures_, name, [&] {
    Fields fields(file_.creatures.at(name), "creature");
    Creature kind;
    fields.get({"stride", "Metres to one cycle of its gait"}, kind.stride, {0.001, 1e4});
    fields.get({"radius", "Of the actor that effects see; 0 for none"}, kind.radius, {0, 1e4});
    kind.tags = materials_.read_tags(fields);
    std::map<std::string, std::array<int, 2>> named;
    for (const Json& part :
         fields.require({"parts", "Its rigid parts, parents first", "creature_part[]"}).items())
      read_part(part, kind, named);
    fields.finish();
    return kind;
  });
}

// `named` holds each part's index and its mirror image's, which is the same for a single part.
void ObjectReader::read_part(const Json& json, Creature& creature,
                             std::map<std::string, std::array<int, 2>>& named) {
  Fields fields(json, "creature_part");
  const Object& body = bodies_.emplace_back(read(fields));
  const Joint joint = Joint::read(fields, body.transform.position);
  std::array parents{-1, -1};
  if (const auto parent = fields.take({"parent", "The earlier part whose motion it shares", "string"})) {
    if (!named.contains(parent->string()))
      parent->fail(unknown_name("earlier part", parent->string(), keys_of(named)));
    parents = named[parent->string()];
  }
  bool mirror = parents[0] != parents[1];
  float delay = 0;
  if (fields.get({"mirror_phase", "Cycles that the mirrored copy lags by"}, delay)) mirror = true;
  fields.get({"mirror", "Adds a copy reflected in X"}, mirror);
  const int first = static_cast<int>(creature.parts.size());
  named[read_name(fields)] = {first, mirror ? first + 1 : first};
  fields.finish();
  creature.parts.push_back({parents[0], std::make_shared<const Joint>(joint), &body});
  if (mirror)
    creature.parts.push_back({parents[1], std::make_shared<const Joint>(joint.mirrored(delay)), &body, true});
  if (creature.parts.size() > max_creature_parts) {
    json.fail(fmt::format("a creature may have up to {} parts", max_creature_parts));
  }
  creature.size += body.size * (mirror ? 2 : 1);
  creature.depth = std::max(creature.depth, body.depth);
}

}  // namespace grotto
