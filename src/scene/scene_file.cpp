#include "scene/scene_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace grotto {
namespace {

void append(std::vector<Json>& list, const std::vector<Json>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

void define(Definitions& definitions, const std::vector<Json>& members) {
  for (const Json& json : members) definitions.by_name.insert_or_assign(json.key(), json);
}

void check_version(Fields& fields) {
  const auto version = fields.take("version");
  if (version && version->integer({1, 1e9}) > scene_version) {
    version->fail(fmt::format("this scene has version {}, but this Grotto reads up to version {}; update it",
                              version->dump(), scene_version));
  }
}

Path real_path(const Path& file) {
  std::error_code failure;
  const Path real = std::filesystem::weakly_canonical(file, failure);
  return failure ? file : real;
}

class LayerReader {
 public:
  LayerReader(SceneFile& scene, Inputs& inputs) : scene_(scene), inputs_(inputs) {}

  void read(const Json& json) {
    open_.push_back(real_path(json.place().file));
    seen_.insert(open_.back());
    Fields fields(json);
    fields.take("$schema");
    check_version(fields);
    for (const Json& layer : one_or_many(fields.take("layers"))) read_layer(layer);
    merge(fields);
    fields.finish();
    open_.pop_back();
  }

 private:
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
    read(Json::load(file, inputs_));
  }

  void merge(Fields& fields) {
    fields.get("title", scene_.title);
    fields.get("description", scene_.description);
    fields.get("poster_time", scene_.poster_time, {0, 1e6});
    define(scene_.materials, fields.members("materials"));
    define(scene_.shapes, fields.members("shapes"));
    define(scene_.prefabs, fields.members("prefabs"));
    define(scene_.splines, fields.members("splines"));
    define(scene_.creatures, fields.members("creatures"));
    append(scene_.effects, fields.members("effects"));
    append(scene_.objects, fields.items("objects"));
    append(scene_.lights, fields.items("lights"));
    append(scene_.scatter, fields.items("scatter"));
    append(scene_.tracks, fields.items("tracks"));
    const auto cameras = fields.members("cameras");
    scene_.cameras.insert(scene_.cameras.begin(), cameras.begin(), cameras.end());
    if (const auto tour = fields.take("tour")) scene_.tour = tour->items();
  }

  SceneFile& scene_;
  Inputs& inputs_;
  std::vector<Path> open_;
  std::set<Path> seen_;
};

}  // namespace

const Json& Definitions::at(const Json& name) const {
  const auto found = by_name.find(name.string());
  if (found == by_name.end()) name.fail(unknown_name(kind, name.string(), keys_of(by_name)));
  return found->second;
}

SceneFile read_scene_file(const Json& top, Inputs& inputs) {
  SceneFile scene;
  LayerReader(scene, inputs).read(top);
  return scene;
}

vec3 read_point(const Json& json) {
  if (!json.is(Json::Kind::Array) || json.items().size() != 2) return json.vector(3);
  const vec2 flat = json.vector(2);
  return {flat.x, 0, flat.y};
}

std::string read_name(Fields& fields) {
  const auto name = fields.take("name");
  if (!name) return {};
  if (name->string().find_first_of(".=#") != std::string::npos) {
    name->fail(R"(a name is part of settings' paths, so it cannot hold ".", "=" or "#")");
  }
  return name->string();
}

std::string identity_of(const Json& json) { return json.dump() + json.place().file; }

}  // namespace grotto
