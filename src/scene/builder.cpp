#include "scene/builder.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace grotto {

void add_bounds(Bounds& bounds, const World& world, const Instance& instance) {
  const Bounds& box = world.meshes[instance.mesh]->parts[instance.part].bounds;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::bvec3 high((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
    bounds.add(instance.transform * glm::mix(box.min, box.max, high));
  }
}

Builder::Builder(const SceneFile& file, const Library& library, ShapeCache& shapes, Inputs& inputs,
                 World& world)
    : file_(file),
      inputs_(inputs),
      world_(world),
      settings_(library, world.settings, inputs),
      meshes_(file, shapes, inputs, world),
      materials_(file.materials, settings_, inputs, world),
      splines_(file.splines, ground_),
      reader_(file, meshes_, materials_, settings_),
      placer_(world, meshes_, materials_, settings_, ground_, splines_, inputs) {}

void Builder::build() {
  settings_.apply(file_.effects);
  place_all();
  materials_.finish();
  for (const Json& track : file_.tracks) world_.animation->tracks.emplace_back(track, settings_);
  resolve_references();
  meshes_.build_requested();
  pose_at_start();
  world_.cameras = read_cameras(file_.cameras, world_.bounds);
  world_.animation->tour = Tour(file_.tour, world_.cameras);
}

// Everything is read before anything is placed, so that mistakes show early and shapes can be built side by
// side.
void Builder::place_all() {
  std::vector<Object> objects;
  objects.reserve(file_.objects.size());
  for (const Json& json : file_.objects)
    placer_.reserve(objects.emplace_back(reader_.read_top(json)).size, json);
  std::vector<Scatter> rules;
  rules.reserve(file_.scatter.size());
  for (const Json& json : file_.scatter)
    placer_.reserve(rules.emplace_back(json, rules.size(), reader_).counted_objects(), json);

  const Path* last_file = nullptr;
  const auto hide_as = [&](const Json& json) {
    if (std::exchange(last_file, &json.file()) != &json.file()) placer_.hiding = file_.hides(json.file());
  };
  starts_ = {placer_.extent()};
  for (const Object& object : objects) {
    hide_as(object.json);
    placer_.place_top(object);
    starts_.push_back(placer_.extent());
    names_.push_back(object.name);
    if (!object.name.empty() &&
        (object.movable || (object.look != nullptr && !object.look->overrides.empty())))
      settings_.origins["objects." + object.name] = object.json.place();
  }
  for (const Json& json : file_.lights) {
    const LightSource light(json);
    if (!light.name().empty() && !settings_.origins.emplace("lights." + light.name(), json.place()).second)
      json.fail(fmt::format(R"(two lights are named "{}")", light.name()));
    hide_as(json);
    placer_.place_light(light);
    starts_.push_back(placer_.extent());
  }
  world_.point_sets = splines_.all();
  for (size_t i = 0; i < rules.size(); ++i) {
    hide_as(file_.scatter[i]);
    run_rule(rules[i], file_.scatter[i]);
    starts_.push_back(placer_.extent());
  }
  placer_.hiding = false;
  resolve_references();
  placer_.finish();
}

void Builder::run_rule(const Scatter& rule, const Json& json) {
  PointSet places = rule.run(placer_, ground_, splines_, inputs_);
  if (places.name.empty()) return;
  if (std::ranges::count(world_.point_sets, places.name, &PointSet::name) > 0) {
    json.fail(fmt::format(R"(a spline or another rule is also named "{}")", places.name));
  }
  world_.point_sets.push_back(std::move(places));
}

// A model's materials may name more models, so the list can grow meanwhile.
void Builder::resolve_references() {
  for (; resolved_ < settings_.references().size(); ++resolved_) {
    const auto [type, name] = settings_.references()[resolved_];
    if (type == ParamType::Points) {
      check_points(name);
    } else if (std::ranges::count(world_.models, name.string(), &Model::name) == 0) {
      world_.models.push_back(placer_.make_model(reader_.read_model(name), name.string()));
    }
  }
}

void Builder::check_points(const Json& name) const {
  std::vector<std::string> names;
  names.reserve(world_.point_sets.size());
  for (const PointSet& points : world_.point_sets) names.push_back(points.name);
  name.choice("spline or scatter rule", names);
}

void Builder::pose_at_start() {
  Pose pose;
  world_.animate(0, pose);
  for (size_t i = 0; i < pose.moving.size(); ++i) world_.moving[i].transform = pose.moving[i];
  for (const auto* list : {&world_.fixed, &world_.moving}) {
    for (const Instance& instance : *list) add_bounds(world_.bounds, world_, instance);
  }
}

std::pair<Extent, Extent> Builder::runs_of(size_t placement) const {
  if (placement + 1 >= starts_.size()) return {};
  return {starts_[placement], starts_[placement + 1]};
}

size_t Builder::placement_with(uint32_t Extent::*list, size_t index) const {
  return std::ranges::upper_bound(starts_, index, {}, list) - starts_.begin() - 1;
}

}  // namespace grotto
