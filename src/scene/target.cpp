#include "scene/target.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "assets/obj.h"

namespace grotto {
namespace {

constexpr std::string_view demo_prefix = "demo:";
constexpr float staged_size = 2;  // metres along a model's longest side

std::string quoted_path(const Path& file) { return json_quote(std::filesystem::absolute(file).string()); }
Path part_file(const Path& home, const std::string& name) { return home / "scenes" / "parts" / name; }

Json demo_scene(const Effect& effect, const Path& home, Inputs& inputs, SceneSource& source) {
  const std::string name = json_quote(effect.name);
  const bool has_demo = inputs.watch(effect.demo_file()) != Stamp{};
  const std::string props =
      fmt::format(R"({{"prefab": "stage_props", "effects": [{}]}})", effect.material ? name : "");
  return source.made(fmt::format(R"({{"layers": [{}], "effects": {{{}: true}}, "objects": [{}]}})",
                                 quoted_path(has_demo ? effect.demo_file() : part_file(home, "stage.json")),
                                 name, has_demo ? "" : props),
                     std::string(demo_prefix) + effect.name);
}

Json model_scene(const Target& target, const Path& home, const Library& library, ShapeCache& shapes,
                 Inputs& inputs, SceneSource& source) {
  std::vector<std::string> effects;
  std::set<std::string> previews;
  for (const std::string& name : target.materials) {
    const Place option{"--material"};
    if (!library.at(name, option).material)
      throw Error(option, json_quote(name) + " is not a material effect");
    effects.push_back(json_quote(name));
    // An effect whose defaults leave a model as it is has a preset that shows it.
    if (std::ranges::count(library.at(name).presets.at(""), "preview", &Json::key) > 0)
      previews.insert(json_quote(name) + R"(: {"preset": "preview"})");
  }
  const std::string file = quoted_path(target.name);
  const Bounds bounds = shapes.get(Json::parse(file, target.name), {}, inputs)->bounds;
  const vec3 size = bounds.size();
  const float scale = staged_size / std::max({size.x, size.y, size.z, 1e-8F});
  // A flat model would fight the floor for its pixels.
  const vec3 position =
      vec3(-bounds.center().x, -bounds.min.y, -bounds.center().z) * scale + vec3(0, 0.002, 0);
  return source.made(fmt::format(R"({{"title": {}, "layers": [{}], "effects": {{{}}},
                      "cameras": {{"main": {{"position": [2.6, {}, 4.5], "target": [0, {}, 0], "fov": 40}}}},
                      "objects": [{{"name": "model", "shape": {}, "position": [{}, {}, {}], "scale": {},
                                    "effects": [{}]}}]}})",
                                 json_quote(Path(target.name).filename().string()),
                                 quoted_path(part_file(home, "stage.json")), fmt::join(previews, ", "),
                                 size.y * scale / 2 + 1.2F, size.y * scale / 2, file, position.x, position.y,
                                 position.z, scale, fmt::join(effects, ", ")),
                     target.name);
}

std::vector<Path> scene_files_in(const Path& folder) {
  std::vector<Path> files;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
    const Path& file = entry.path();
    if (file.extension() == ".json" && !file.filename().string().starts_with('.')) files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

Path scene_file(const std::string& name, const Path& home, Inputs& inputs) {
  if (Path(name).has_extension()) return name;
  Path built_in = home / "scenes" / (name + ".json");
  if (inputs.watch(built_in) != Stamp{}) return built_in;
  if (std::error_code missing; std::filesystem::is_regular_file(name, missing)) return name;
  std::vector<std::string> names;
  if (Stamp::of(name + ".json") != Stamp{})
    throw Error(fmt::format(R"(unknown scene "{0}"; for the file here, write "{0}.json")", name));
  for (const std::string folder : {"", "bench/"}) {
    for (const Path& file : scene_files_in(home / "scenes" / folder))
      names.push_back(folder + file.stem().string());
  }
  throw Error(unknown_name("scene", name, names));
}

}  // namespace

Json scene_of(const Target& target, const Path& home, const Library& library, ShapeCache& shapes,
              Inputs& inputs, SceneSource& source) {
  if (is_obj_file(target.name)) return model_scene(target, home, library, shapes, inputs, source);
  if (!target.materials.empty()) throw Error({"--material"}, "this applies only to an OBJ file");
  if (target.name.starts_with(demo_prefix)) {
    return demo_scene(library.at(target.name.substr(demo_prefix.size())), home, inputs, source);
  }
  return source.load(scene_file(target.name, home, inputs), inputs);
}

std::vector<SceneSummary> list_scenes(const Path& home) {
  std::vector<SceneSummary> scenes;
  Inputs inputs;
  for (const Path& file : scene_files_in(home / "scenes")) {
    SceneSummary& scene = scenes.emplace_back(SceneSummary{file.stem(), file.stem(), "", file});
    try {
      Fields fields(Json::load(file, inputs));
      fields.get("title", scene.title);
      fields.get("description", scene.description);
    } catch (const Error& error) {
      scene.description = error.what();
    }
  }
  return scenes;
}

}  // namespace grotto
