#include "scene/world.h"

#include <fmt/core.h>

#include <algorithm>

#include "scene/scatter.h"
#include "scene/target.h"

namespace grotto {
namespace {

void add_bounds(Bounds& bounds, const World& world, const Instance& instance) {
  const Bounds& box = world.meshes[instance.mesh]->parts[instance.part].bounds;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::bvec3 high((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
    bounds.add(instance.transform * glm::mix(box.min, box.max, high));
  }
}

// Turns a scene file into a World. Everything is read before anything is placed, so that mistakes show
// early and shapes can be built side by side.
class Builder {
 public:
  Builder(const SceneFile& file, const Library& library, ShapeCache& shapes, Inputs& inputs, World& world)
      : file_(file),
        inputs_(inputs),
        world_(world),
        settings_(library, world.settings, inputs),
        meshes_(file, shapes, inputs, world),
        materials_(file.materials, settings_, inputs, world),
        splines_(file.splines, ground_),
        reader_(file, meshes_, materials_, settings_),
        placer_(world, meshes_, materials_, settings_, ground_, splines_, inputs) {}

  void build() {
    settings_.apply(file_.effects);
    read_objects();
    for (const Object& object : objects_) placer_.place_top(object);
    for (const Json& light : file_.lights) placer_.place_light(LightSource(light));
    world_.point_sets = splines_.all();
    for (size_t i = 0; i < rules_.size(); ++i) run_rule(i);
    resolve_references();
    placer_.finish();
    materials_.finish();
    for (const Json& track : file_.tracks) world_.animation->tracks.emplace_back(track, settings_);
    resolve_references();
    meshes_.build_requested();
    pose_at_start();
    world_.cameras = read_cameras(file_.cameras, world_.bounds);
    world_.animation->tour = Tour(file_.tour, world_.cameras);
  }

 private:
  void read_objects() {
    objects_.reserve(file_.objects.size());
    for (const Json& json : file_.objects)
      placer_.reserve(objects_.emplace_back(reader_.read_top(json)).size, json);
    for (const Json& json : file_.scatter) rules_.emplace_back(json, rules_.size(), reader_);
  }

  void run_rule(size_t index) {
    PointSet places = rules_[index].run(placer_, ground_, splines_, inputs_);
    if (places.name.empty()) return;
    if (std::ranges::count(world_.point_sets, places.name, &PointSet::name) > 0) {
      file_.scatter[index].fail(fmt::format(R"(a spline or another rule is also named "{}")", places.name));
    }
    world_.point_sets.push_back(std::move(places));
  }

  // A model's materials may name more models, so the list can grow meanwhile.
  void resolve_references() {
    for (; resolved_ < settings_.references().size(); ++resolved_) {
      const auto [type, name] = settings_.references()[resolved_];
      if (type == ParamType::Points) {
        check_points(name);
      } else if (std::ranges::count(world_.models, name.string(), &Model::name) == 0) {
        world_.models.push_back(placer_.make_model(reader_.read_model(name), name.string()));
      }
    }
  }

  void check_points(const Json& name) const {
    std::vector<std::string> names;
    names.reserve(world_.point_sets.size());
    for (const PointSet& points : world_.point_sets) names.push_back(points.name);
    name.choice("spline or scatter rule", names);
  }

  void pose_at_start() {
    Pose pose;
    world_.animate(0, pose);
    for (size_t i = 0; i < pose.moving.size(); ++i) world_.moving[i].transform = pose.moving[i];
    for (const auto* list : {&world_.fixed, &world_.moving}) {
      for (const Instance& instance : *list) add_bounds(world_.bounds, world_, instance);
    }
  }

  const SceneFile& file_;
  Inputs& inputs_;
  World& world_;
  EffectSettings settings_;
  Meshes meshes_;
  Materials materials_;
  Ground ground_;
  Splines splines_;
  ObjectReader reader_;
  Placer placer_;
  std::vector<Object> objects_;
  std::vector<Scatter> rules_;
  size_t resolved_ = 0;
};

}  // namespace

World::World() : animation(std::make_unique<Animation>()) {}
World::~World() = default;

void World::animate(double time, Pose& pose) { animation->pose(time, settings, pose); }

double World::tour_length() const { return animation->tour.length(); }

Camera World::tour_camera(double time) const {
  return tour_length() > 0 ? animation->tour.at(time) : cameras.front().second;
}

std::unique_ptr<World> load_world(const Target& target, const Path& home, const Library& library,
                                  ShapeCache& shapes, Inputs& inputs) {
  SceneFile scene = read_scene_file(scene_of(target, home, library, shapes, inputs), inputs);
  return build_world(target, std::move(scene), library, shapes, inputs);
}

std::unique_ptr<World> build_world(const Target& target, SceneFile scene, const Library& library,
                                   ShapeCache& shapes, Inputs& inputs) {
  auto world = std::make_unique<World>();
  world->file = std::make_shared<const SceneFile>(std::move(scene));
  const SceneFile& file = *world->file;
  const Path path = target.name;
  world->name = path.has_extension() ? path.stem().string() : target.name;
  world->title = file.title.empty() ? world->name : file.title;
  world->description = file.description;
  world->poster_time = file.poster_time;
  Builder(file, library, shapes, inputs, *world).build();
  return world;
}

}  // namespace grotto
