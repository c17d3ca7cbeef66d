#include "tools/spawner.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "assets/geometry.h"
#include "edit/items.h"
#include "edit/json_edit.h"
#include "edit/paths.h"
#include "scene/scene_file.h"
#include "tools/import.h"

namespace grotto {
namespace {

// Each try that finds room casts a ray, which bounds what one dab can cost.
constexpr float max_tries = 48;
constexpr vec3 up(0, 1, 0);
const Address objects{0, {"objects"}};

void collect_parts(const Json& json, std::set<std::string>& names) {
  if (json.is(Json::Kind::String)) names.insert(json.string());
  for (const char* key : {"shape", "parts", "scatter"}) {
    for (const Json& part : one_or_many(json.find(key))) collect_parts(part, names);
  }
}

bool mentions(const Json& json, std::string_view text) { return json.dump().find(text) != std::string::npos; }

// In the shape itself, or in a shape that it names.
bool has_material(const Json& shape, const Definitions& shapes) {
  constexpr std::string_view key = R"("material":)";
  std::set<std::string> parts;
  collect_parts(shape, parts);
  return mentions(shape, key) || std::ranges::any_of(parts, [&](const std::string& name) {
           return shapes.has(name) && mentions(shapes.by_name.at(name), key);
         });
}

void add_definitions(std::vector<Spawnable>& all, const SceneFile& scene, const Path& layer) {
  const auto add = [&](const std::string& name, const char* key) {
    if (std::ranges::count(all, name, &Spawnable::name) == 0) all.push_back({name, key, layer});
  };
  for (const auto& [name, json] : scene.prefabs.by_name) add(name, "prefab");
  std::set<std::string> in_shapes;
  std::set<std::string> in_creatures;
  for (const auto& [name, json] : scene.shapes.by_name) collect_parts(json, in_shapes);
  for (const auto& [name, json] : scene.creatures.by_name) collect_parts(json, in_creatures);
  for (const auto& [name, json] : scene.shapes.by_name) {
    // A frond gets its material from the fern that holds it, while a bush inside a larger one has its own.
    const bool is_piece =
        in_creatures.contains(name) || (in_shapes.contains(name) && !has_material(json, scene.shapes));
    if (!is_piece && !mentions(json, R"("type":"terrain")")) add(name, "shape");
  }
}

std::set<Path> imported_files(const Path& folder) {
  std::set<Path> files;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder / prefabs_folder, missing))
    files.insert(entry.path() / (entry.path().filename().string() + ".json"));
  return files;
}

// It goes first, so that it replaces none of the scene's definitions.
void load_layer(Editor& editor, const Path& layer) {
  const Document& document = editor.document();
  const Address layers{0, {"layers"}};
  const std::string name = path_json(document.file(0).path, layer);
  if (std::ranges::count(one_or_many(document.read(layers)), name, &Json::dump) == 0)
    editor.insert(layers, 0, name);
}

double rounded(float value, double step) { return std::round(value / step) * step; }

}  // namespace

std::vector<Spawnable> list_spawnables(const SceneFile& scene, const Path& scene_file, const Path& home) {
  std::vector<Spawnable> all;
  add_definitions(all, scene, {});
  std::vector<Path> files;
  for (const Path& folder : {absolute_path(scene_file).parent_path(), absolute_path(".")})
    std::ranges::copy(imported_files(folder), std::back_inserter(files));
  files.push_back(home / "scenes/parts/nature.json");
  for (const Path& file : files) {
    try {
      Inputs inputs;
      add_definitions(all, read_scene_file(Json::load(file, inputs), inputs), file);
    } catch (const Error&) {
      continue;  // the folder may hold other things than imports
    }
  }
  return all;
}

bool Spawner::is_chosen(const std::string& name) const {
  return std::ranges::count(choices, name, &Spawnable::name) > 0;
}

void Spawner::place(Editor& editor, const Pick& surface) {
  if (choices.empty()) throw Error("Choose something to place first");
  const Spawnable& choice = choices[random_.bits() % choices.size()];
  if (!choice.layer.empty()) load_layer(editor, choice.layer);
  const quat lean = glm::slerp(quat(1, 0, 0, 0), quat(up, surface.normal), align);
  const vec3 degrees = degrees_of(lean * glm::angleAxis(glm::radians(random_.between(-turn, turn)), up));
  const vec3 angles(rounded(degrees.x, 0.1), rounded(degrees.y, 0.1), rounded(degrees.z, 0.1));
  const double size = rounded(random_.between(scale.x, scale.y), 0.001);

  std::string json = fmt::format(R"({{"{}": {}, "position": {})", choice.key, json_quote(choice.name),
                                 json_vector(surface.point));
  if (angles != vec3(0))
    json +=
        R"(, "rotation": )" + (angles.x == 0 && angles.z == 0 ? json_number(angles.y) : json_vector(angles));
  if (json_number(size) != "1") json += R"(, "scale": )" + json_number(size);
  editor.append(objects, json + "}");
}

bool Spawner::is_ground(const Document& document, const Pick& surface) const {
  const auto address = address_of(document, surface.placement);
  if (!address || address->path[0].key != "objects") return false;
  const auto object = address->file == 0 ? PlacedObjects::read(*document.find(*address)) : std::nullopt;
  return !object || !is_chosen(object->kind);
}

size_t Spawner::brush(Editor& editor, const Pick& middle, float radius, const Probe& probe) {
  const Document& document = editor.document();
  placed_.follow(document);
  std::vector<Pick> places;
  const auto crowded = [&](vec3 point) {
    const auto close = [&](const Pick& other) { return glm::distance(other.point, point) < spacing; };
    return std::ranges::any_of(places, close) || !placed_.within(point, spacing).empty();
  };
  const quat across(up, middle.normal);
  const int tries = static_cast<int>(std::clamp(6 * radius * radius / (spacing * spacing), 1.0F, max_tries));
  for (int i = 0; i < tries; ++i) {
    const float angle = random_.between(0, tau);
    const float reach = radius * std::sqrt(random_.unit());
    const vec3 target = middle.point + across * vec3(std::cos(angle), 0, std::sin(angle)) * reach;
    if (crowded(target)) continue;
    const auto hit = probe({target + middle.normal * radius, -middle.normal},
                           [&](const Pick& surface) { return is_ground(document, surface); });
    if (!hit || hit->distance > 2 * radius || crowded(hit->point)) continue;
    if (hit->normal.y >= std::cos(glm::radians(steepest)) - 1e-4F) places.push_back(*hit);
  }
  for (const Pick& surface : places) place(editor, surface);
  return places.size();
}

size_t Spawner::erase(Editor& editor, vec3 middle, float radius) {
  placed_.follow(editor.document());
  std::set<ItemId> doomed;
  for (const PlacedObjects::Object* object : placed_.within(middle, radius)) {
    if (choices.empty() || is_chosen(object->kind)) doomed.insert(object->id);
  }
  if (doomed.empty()) return 0;
  std::vector<size_t> indices;
  size_t index = 0;
  editor.document().find(objects)->entries().find([&](const JsonText::Entry& entry) {
    if (doomed.contains(entry.id)) indices.push_back(index);
    ++index;
    return indices.size() == doomed.size();
  });
  for (size_t i = indices.size(); i-- > 0;) editor.remove(objects / indices[i]);
  return indices.size();
}

}  // namespace grotto
