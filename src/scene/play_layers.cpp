#include "scene/play_layers.h"

#include <algorithm>

namespace grotto {
namespace {

std::string text_at(const Json& json, std::string_view key) {
  const auto found = json.find(key);
  return found ? found->string() : "";
}

std::string name_of(const Json& object) { return text_at(object, "name"); }

void drop_object(SceneFile& scene, const Json& name) {
  std::vector<std::string> names;
  std::ranges::transform(scene.objects, std::back_inserter(names), name_of);
  std::erase(names, "");
  name.choice("object", names);
  scene.objects.erase(std::ranges::find(scene.objects, name.string(), name_of));
  const std::string prefix = "objects." + name.string() + ".";
  std::erase_if(scene.tracks, [&](const Json& track) { return text_at(track, "path").starts_with(prefix); });
}

}  // namespace

std::vector<Json> play_values(const SceneFile& scene, const std::string& key) {
  std::vector<Json> values;
  for (const Json& json : scene.play) {
    if (json.key() == key) std::ranges::copy(one_or_many(json), std::back_inserter(values));
  }
  return values;
}

void cast_for_play(SceneFile& scene) {
  for (const Json& name : play_values(scene, "without")) drop_object(scene, name);
  if (std::ranges::count(scene.objects, "player", name_of) == 0)
    scene.objects.push_back(
        Json::parse(R"({"name": "player", "creature": "explorer", "movable": true})", "play"));
}

}  // namespace grotto
