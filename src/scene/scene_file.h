#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "scene/scene_source.h"

namespace grotto {

constexpr int scene_version = 1;
constexpr size_t max_layer_depth = 16;
constexpr size_t max_layers = 1024;

// The things of one kind that a scene names. Each is read only when something uses it.
struct Definitions {
  std::string kind;
  std::map<std::string, Json> by_name;

  bool has(const std::string& name) const { return by_name.contains(name); }
  const Json& at(const Json& name) const;
};

// A scene file merged with its layers. Lists have the layers' items first.
struct SceneFile {
  std::vector<Path> files;  // in the order of their items
  std::string title;
  std::string description;
  float poster_time = 0;
  Definitions materials{"material"}, shapes{"shape"}, prefabs{"prefab"}, splines{"spline"},
      creatures{"creature"};
  std::vector<Json> effects, objects, lights, scatter, tracks;
  std::vector<Json> cameras;  // the top file's first, so the first of a name wins
  std::vector<Json> tour;
  std::vector<Json> play;  // the members of each "play"
  // The real paths of layers that are switched off. Their effects and tracks are left out. Their objects,
  // lights and rules stay in the lists, for others to stand on and name, but are not drawn.
  std::set<Path> hidden;

  bool hides(const Path& file) const;
};

SceneFile read_scene_file(const Json& top, Inputs& inputs, SceneSource& source = SceneSource::disk());
// With the layer `player` under it, and the layers that its "play" names over it.
SceneFile read_scene_for_play(const Json& top, const Path& player, Inputs& inputs, SceneSource& source);

// [x, y, z], or [x, z] at height 0.
vec3 read_point(const Json& json);
// The "name" key, which becomes part of a setting's path. Empty when absent.
std::string read_name(Fields& fields);
// Equal for values that mean the same: paths depend on the file that holds them.
std::string identity_of(const Json& json);

}  // namespace grotto
