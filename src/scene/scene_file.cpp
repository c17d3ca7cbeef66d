#include "scene/scene_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "scene/play_layers.h"

namespace grotto {
namespace {

constexpr size_t max_listed = 4096;  // of each kind of thing that is found by searching a list
constexpr size_t max_tracks = 131'072;

void append(std::vector<Json>& list, const std::vector<Json>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

void define(Definitions& definitions, const std::vector<Json>& members) {
  for (const Json& json : members) definitions.by_name.insert_or_assign(json.key(), json);
}

void check_version(Fields& fields) {
  const auto version =
      fields.take({"version", "The version of the scene format", "integer", {1, scene_version}});
  if (version && version->integer({1, 1e9}) > scene_version) {
    version->fail(fmt::format("this scene has version {}, but this Grotto reads up to version {}; update it",
                              version->dump(), scene_version));
  }
}

class LayerReader {
 public:
  LayerReader(SceneFile& scene, Inputs& inputs, SceneSource& source)
      : scene_(scene), inputs_(inputs), source_(source) {}

  void read(const Json& json) {
    open_.push_back(real_path(json.file()));
    seen_.insert(open_.back());
    Fields fields(json, "scene");
    fields.take({"$schema", "The JSON Schema that editors use", "string"});
    check_version(fields);
    for (const Json& layer :
         one_or_many(fields.take({"layers", "Paths of scene files to load first", "string+"})))
      read_layer(layer);
    for (const Json& layer :
         one_or_many(fields.take({"hidden_layers", "Paths of layers that are switched off", "string+"})))
      hide(layer);
    merge(fields);
    check_counts(json);
    fields.finish();
    open_.pop_back();
    scene_.files.emplace_back(json.place().file);
  }

  void read_layer(const Json& name) {
    const Path file = name.path();
    const Path real = real_path(file);
    if (std::ranges::find(open_, real) != open_.end()) {
      name.fail(fmt::format("layers form a cycle: {} includes itself", file.string()));
    }
    if (seen_.contains(real)) return;
    if (open_.size() > max_layer_depth) name.fail(fmt::format("layers nest over {} deep", max_layer_depth));
    if (seen_.size() > max_layers) name.fail(fmt::format("a scene may have up to {} layers", max_layers));
    if (inputs_.watch(file) == Stamp{}) name.fail(fmt::format("there is no file {}", file.string()));
    read(source_.load(file, inputs_));
  }

 private:
  void hide(const Json& name) {
    const Path real = real_path(name.path());
    if (!seen_.contains(real) || std::ranges::count(open_, real) > 0)
      name.fail(fmt::format("{} is not one of this scene's layers", name.dump()));
    scene_.hidden.insert(real);
    for (auto* list : {&scene_.effects, &scene_.tracks})
      std::erase_if(*list, [&](const Json& json) { return scene_.hides(json.file()); });
  }

  void merge(Fields& fields) {
    fields.get({"title", "Its name in the gallery"}, scene_.title);
    fields.get({"description", "What the gallery says of it"}, scene_.description);
    fields.get({"poster_time", "The second that shows it best"}, scene_.poster_time, {0, 1e6});
    define(scene_.materials, fields.members({"materials", "Materials by name", "material"}));
    define(scene_.shapes, fields.members({"shapes", "Shapes or OBJ files by name", "string | shape"}));
    define(scene_.prefabs, fields.members({"prefabs", "Objects to place by name", "inner_object"}));
    define(scene_.splines, fields.members({"splines", "Curves by name", "number[][] | spline"}));
    define(scene_.creatures, fields.members({"creatures", "Kinds of creature by name", "creature"}));
    if (const auto effects = fields.take({"effects", "Switches effects on and sets them", "effects"}))
      append(scene_.effects, effects->members());
    append(scene_.objects, fields.items({"objects", "What the scene holds", "object"}));
    append(scene_.lights, fields.items({"lights", "Point and spot lights", "light"}));
    append(scene_.scatter, fields.items({"scatter", "Rules that place things at random", "scatter"}));
    append(scene_.tracks, fields.items({"tracks", "Settings that change over time", "track"}));
    if (const auto play = fields.take({"play", "The rules of its game", "play"}))
      append(scene_.play, play->members());
    const auto cameras = fields.members({"cameras", "Views by name; the first is the default", "camera"});
    scene_.cameras.insert(scene_.cameras.begin(), cameras.begin(), cameras.end());
    if (const auto tour = fields.take({"tour", "Cameras' names, or [name, seconds]", "any[]"}))
      scene_.tour = tour->items();
  }

  void check_counts(const Json& json) const {
    json.check_limit(scene_.splines.by_name.size(), max_listed, "splines");
    json.check_limit(scene_.scatter.size(), max_listed, "scatter rules");
    json.check_limit(scene_.cameras.size(), max_listed, "cameras");
    json.check_limit(scene_.tour.size(), max_listed, "stops of the tour");
    json.check_limit(scene_.tracks.size(), max_tracks, "tracks");
  }

  SceneFile& scene_;
  Inputs& inputs_;
  SceneSource& source_;
  std::vector<Path> open_;
  std::set<Path> seen_;
};

}  // namespace

const Json& Definitions::at(const Json& name) const {
  const auto found = by_name.find(name.string());
  if (found == by_name.end()) name.fail(unknown_name(kind, name.string(), keys_of(by_name)));
  return found->second;
}

SceneFile read_scene_file(const Json& top, Inputs& inputs, SceneSource& source) {
  SceneFile scene;
  LayerReader(scene, inputs, source).read(top);
  return scene;
}

SceneFile read_scene_for_play(const Json& top, const Path& player, Inputs& inputs, SceneSource& source) {
  SceneFile scene;
  LayerReader reader(scene, inputs, source);
  reader.read(source.load(player, inputs));
  reader.read(top);
  const size_t top_place = scene.files.size() - 1;
  for (const Json& layer : play_values(scene, "layers")) reader.read_layer(layer);
  std::swap(scene.files[top_place], scene.files.back());  // edits find the top file at the end
  cast_for_play(scene);
  return scene;
}

bool SceneFile::hides(const Path& file) const { return !hidden.empty() && hidden.contains(real_path(file)); }

vec3 read_point(const Json& json) {
  if (!json.is(Json::Kind::Array) || json.items().size() != 2) return json.vector(3);
  const vec2 flat = json.vector(2);
  return {flat.x, 0, flat.y};
}

std::string read_name(Fields& fields) {
  const auto name = fields.take({"name", "What settings and other things call it", "string"});
  if (!name) return {};
  if (name->string().find_first_of(".=#") != std::string::npos) {
    name->fail(R"(a name is part of settings' paths, so it cannot hold ".", "=" or "#")");
  }
  return name->string();
}

std::string identity_of(const Json& json) { return json.dump() + json.file().native(); }

}  // namespace grotto
