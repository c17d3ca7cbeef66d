#include "tools/model_textures.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <sstream>

#include "assets/image.h"
#include "base/text.h"
#include "tools/inventory.h"

namespace grotto {
namespace {

constexpr int deepest_search = 3;
constexpr size_t max_files_searched = 20'000;

// Of files with one name, the one with the shortest path wins.
void list_files(const Path& folder, std::map<std::string, Path>& by_name) {
  std::vector<Path> files;
  std::error_code failure;
  std::filesystem::recursive_directory_iterator entry(
      folder, std::filesystem::directory_options::skip_permission_denied, failure);
  for (; entry != end(entry) && files.size() < max_files_searched; entry.increment(failure)) {
    if (entry.depth() == deepest_search) entry.disable_recursion_pending();
    if (entry->is_regular_file(failure)) files.push_back(entry->path().lexically_normal());
  }
  std::ranges::sort(files, {},
                    [](const Path& file) { return std::pair(file.native().size(), file.native()); });
  for (const Path& file : files) by_name.try_emplace(lower_case(file.filename().native()), file);
}

bool is_grey(const Image& image) {
  const ivec2 step = glm::max(ivec2(image.width, image.height) / 32, 1);
  for (int y = 0; y < image.height; y += step.y) {
    for (int x = 0; x < image.width; x += step.x) {
      const vec4 pixel = image.pixel({x, y});
      if (std::abs(pixel.b - pixel.r) + std::abs(pixel.b - pixel.g) > 0.1F) return false;
    }
  }
  return true;
}

}  // namespace

std::string plain_name(std::string_view text) {
  std::string name;
  for (const char letter : lower_case(text)) {
    if (std::isalnum(static_cast<unsigned char>(letter)) != 0) {
      name += letter;
    } else if (!name.empty() && name.back() != '_') {
      name += '_';
    }
  }
  if (name.ends_with('_')) name.pop_back();
  return name;
}

ModelTextures::ModelTextures(const Path& model, std::vector<Path> folders, std::vector<std::string>& problems)
    : folders_(std::move(folders)), problems_(problems) {
  for (const Path& folder : folders_) {
    if (!is_directory(folder)) throw Error({folder}, "there is no such folder of textures");
  }
  const Path beside = model.has_parent_path() ? model.parent_path() : ".";
  folders_.push_back(beside);
  // Where a project of Blender, Maya or 3ds Max keeps them.
  for (const char* name : {"textures", "sourceimages", "sceneassets", "maps"})
    folders_.push_back(beside / ".." / name);
}

std::optional<Path> ModelTextures::seek(const Path& file) {
  if (Stamp::of(file) != Stamp{}) return file;
  if (!nearby_) {
    nearby_.emplace();
    for (const Path& folder : folders_) list_files(folder, *nearby_);
  }
  const auto found = nearby_->find(lower_case(file.filename().native()));
  if (found == nearby_->end()) return std::nullopt;
  problems_.push_back(
      fmt::format("{} is not there, so {} was taken for it", file.string(), found->second.string()));
  return found->second;
}

bool ModelTextures::usable(const Path& file, Use use) {
  try {
    Inputs inputs;
    const Image image = load_image(file, inputs);
    if (use == Use::Normals && is_grey(image))
      throw Error({file}, "a grey height map cannot serve as a normal map");
    if (std::max(image.width, image.height) > oversized_texture_side) {
      problems_.push_back(fmt::format("{} is {}x{}; up to {} a side is plenty", file.string(), image.width,
                                      image.height, oversized_texture_side));
    }
    return true;
  } catch (const Error& error) {
    problems_.push_back(fmt::format("{}; it was left out", error.what()));
    return false;
  }
}

std::string ModelTextures::free_name(const Path& file) const {
  const std::string stem = plain_name(file.stem().string());
  for (int number = 1;; ++number) {
    std::string name =
        fmt::format("textures/{}{}.{}", stem.empty() ? "texture" : stem,
                    number == 1 ? "" : fmt::format("_{}", number), plain_name(file.extension().string()));
    const auto taken = names_.find(name);
    if (taken == names_.end() || taken->second == file) return name;
  }
}

std::string ModelTextures::gather(const Path& file, Use use) {
  if (file.empty()) return {};
  const auto [entry, added] = gathered_.try_emplace({file, use});
  if (!added) return entry->second;
  const std::optional<Path> found = seek(file);
  if (found && !usable(*found, use)) return {};
  const std::string& name = entry->second = free_name(found.value_or(file));
  names_.emplace(name, found.value_or(file));
  if (found) {
    copies_.emplace(name, *found);
  } else {
    problems_.push_back(fmt::format(
        "the texture {} is missing; name its folder with --textures, or put it at {}", file.string(), name));
  }
  return name;
}

void ModelTextures::report_ignored_maps(const Path& library) {
  const std::set<std::string> used{"map_kd", "map_d", "map_bump"};
  std::set<std::string> ignored;
  std::istringstream lines(Inputs().text(library));
  for (std::string key, rest; lines >> key; std::getline(lines, rest)) {
    const std::string kind = lower_case(key);
    if ((kind.starts_with("map_") || kind == "disp" || kind == "refl") && !used.contains(kind))
      ignored.insert(key);
  }
  if (ignored.empty()) return;
  problems_.push_back(
      fmt::format("{}: materials take only colour, normal and opacity maps, so these were left out: {}",
                  library.string(), fmt::join(ignored, ", ")));
}

}  // namespace grotto
