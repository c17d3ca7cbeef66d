#include "effect/library.h"

#include <fmt/core.h>

namespace grotto {
namespace {

std::vector<Path> effect_folders_in(const Path& folder, Inputs& inputs) {
  inputs.watch(folder);
  std::vector<Path> folders;
  std::error_code failure;
  for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
    // A folder becomes an effect when its manifest appears, so that is watched even while it is missing.
    if (entry.is_directory() && inputs.watch(entry.path() / "effect.json") != Stamp{}) {
      folders.push_back(entry.path().lexically_normal());
    }
  }
  if (failure) throw Error({folder}, "cannot read this folder of effects: " + failure.message());
  return folders;
}

}  // namespace

Library::Library(const Path& home, const std::vector<Path>& user_folders, Inputs& inputs)
    : glsl_folder_((home / "glsl").lexically_normal()) {
  std::vector<Path> parents{glsl_folder_ / "pipeline", glsl_folder_ / "effects"};
  parents.insert(parents.end(), user_folders.begin(), user_folders.end());
  for (const Path& parent : parents) {
    const std::vector<Path> folders = effect_folders_in(parent, inputs);
    for (const Path& folder : folders) {
      const Effect* replaced = find(folder.filename().string());
      const bool pipeline = parent == parents[0] || (replaced != nullptr && replaced->pipeline);
      effects_.insert_or_assign(folder.filename(), load_effect(folder, pipeline, inputs));
    }
    // Before later folders are read, so that replacing one effect cannot spoil another's lesson.
    for (const Path& folder : folders) check_lesson(effects_.at(folder.filename()), *this, inputs);
  }
  for (const auto& [name, effect] : effects_) {
    if (effect.pipeline && effect.error) throw Error(*effect.error);
    // Its manifest may be too damaged to say that it should be on.
    if (effect.error) inputs.warn({}, fmt::format("{} cannot run: {}", name, effect.error->what()));
  }
}

const Effect* Library::find(std::string_view name) const {
  const auto found = effects_.find(name);
  return found == effects_.end() ? nullptr : &found->second;
}

const Effect& Library::at(std::string_view name, const Place& place) const {
  const Effect* effect = find(name);
  if (effect == nullptr)
    throw Error(place, unknown_name("effect", name, keys_of(effects_)) + " (your own need --effects DIR)");
  if (effect->error) throw Error(*effect->error);
  return *effect;
}

void Library::add_settings(Settings& settings) const {
  static const Param quality{.name = "quality",
                             .type = ParamType::Enum,
                             .initial = Value::of(2),
                             .choices = {"low", "medium", "high"},
                             .doc = "Lower levels reduce resolutions, sample counts and densities"};
  settings.add("quality", quality);
  for (const auto& [name, effect] : effects_) {
    settings.add(name + ".enabled", effect.enabled);
    if (effect.variant) settings.add(name + ".variant", *effect.variant);
    for (const Param& param : effect.params) settings.add(name + "." + param.name, param);
  }
}

std::string list_item_path(const Effect& effect, const ParamList& list, size_t index) {
  return fmt::format("{}.{}.{}", effect.name, list.name, index);
}

void add_list_item(Settings& settings, const Effect& effect, const ParamList& list, size_t index) {
  const std::string path = list_item_path(effect, list, index) + ".";
  for (const Param& field : list.fields) settings.add(path + field.name, field);
}

size_t list_size(const Settings& settings, const Effect& effect, const ParamList& list) {
  const auto has = [&](size_t index) {
    return settings.find(list_item_path(effect, list, index) + "." + list.fields[0].name) != nullptr;
  };
  // Counted by bisection, since a list may have thousands of items and is measured after each one is added.
  size_t size = 0;
  for (size_t step = size_t{1} << 20; step > 0; step /= 2) {
    if (has(size + step - 1)) size += step;
  }
  return size;
}

}  // namespace grotto
