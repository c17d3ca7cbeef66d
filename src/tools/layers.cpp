#include "tools/layers.h"

#include <fmt/format.h>

#include <array>

#include "edit/paths.h"
#include "scene/scene_file.h"

namespace grotto {

std::vector<Layer> additive_layers(const Document& document, const World& world) {
  constexpr std::array<std::pair<const char*, const char*>, 5> lists{{{"objects", "object"},
                                                                      {"scatter", "scatter rule"},
                                                                      {"lights", "light"},
                                                                      {"effects", "effect"},
                                                                      {"tracks", "track"}}};
  std::vector<Layer> layers;
  for (const size_t file : document.order()) {
    std::vector<std::string> contents;
    for (const auto& [key, word] : lists) {
      const JsonText* list = document.find({file, {key}});
      const size_t count = list == nullptr ? 0 : list->entries().size();
      if (count > 0) contents.push_back(fmt::format("{} {}{}", count, word, count == 1 ? "" : "s"));
    }
    const Path& path = document.file(file).path;
    if (file != 0 && !contents.empty())
      layers.push_back({path, fmt::format("{}", fmt::join(contents, ", ")), !world.file->hides(path)});
  }
  return layers;
}

void show_layer(Editor& editor, const Path& file, bool shown) {
  const Document& document = editor.document();
  editor.name_step(fmt::format("{} {}", shown ? "Show" : "Hide", file.stem().string()));
  for (const size_t holder : shown ? document.order() : std::vector<size_t>{0}) {
    const Address hidden{holder, {"hidden_layers"}};
    const std::vector<Json> before = one_or_many(document.read(hidden));
    std::vector<std::string> names;
    for (const Json& name : before) {
      if (real_path(name.path()) != real_path(file)) names.push_back(name.dump());
    }
    if (!shown) names.push_back(path_json(document.file(0).path, file));
    if (names.size() == before.size()) continue;
    names.empty() ? editor.remove(hidden) : editor.set(hidden, fmt::format("[{}]", fmt::join(names, ", ")));
  }
}

}  // namespace grotto
