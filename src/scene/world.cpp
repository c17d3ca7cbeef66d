#include "scene/world.h"

#include "scene/builder.h"
#include "scene/target.h"

namespace grotto {

World::World() : animation(std::make_unique<Animation>()) {}
World::~World() = default;

void World::animate(double time, Pose& pose) { animation->pose(time, settings, pose); }

double World::tour_length() const { return animation->tour.length(); }

Camera World::tour_camera(double time) const {
  return tour_length() > 0 ? animation->tour.at(time) : cameras.front().second;
}

std::unique_ptr<World> load_world(const Target& target, const Path& home, const Library& library,
                                  ShapeCache& shapes, Inputs& inputs, SceneSource& source) {
  const Json top = scene_of(target, home, library, shapes, inputs, source);
  SceneFile scene = target.play ? read_scene_for_play(top, home / "scenes/parts/player.json", inputs, source)
                                : read_scene_file(top, inputs, source);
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
  world->builder = std::make_unique<Builder>(file, library, shapes, inputs, *world);
  world->builder->build();
  return world;
}

}  // namespace grotto
