#include "assets/mtl.h"

#include <fmt/core.h>
#include <strings.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <sstream>

#include "assets/wavefront.h"

namespace grotto {
namespace {

constexpr size_t max_path_bytes = 1024;

// Follows `relative` from `folder`, in any letter case.
std::optional<Path> follow(Path folder, const Path& relative) {
  for (const Path& name : relative) {
    std::error_code failure;
    Path next = folder / name;
    if (!exists(next, failure)) {
      for (const auto& entry : std::filesystem::directory_iterator(folder.empty() ? "." : folder, failure)) {
        if (strcasecmp(entry.path().filename().c_str(), name.c_str()) == 0)
          next = folder / entry.path().filename();
      }
    }
    folder = next;
  }
  std::error_code failure;
  return is_regular_file(folder, failure) ? std::optional(folder.lexically_normal()) : std::nullopt;
}

Path as_path(std::string_view written) {
  std::string text(trimmed(written));
  std::erase(text, '"');
  std::ranges::replace(text, '\\', '/');
  return text;
}

// Tries the path as written, then ever shorter ends of it, since it may come from another machine.
std::optional<Path> find_file(const Path& written, const std::vector<Path>& folders, Inputs& inputs) {
  if (written.native().size() > max_path_bytes) return {};
  for (auto start = written.begin(); start != written.end(); ++start) {
    Path tail;
    for (auto name = start; name != written.end(); ++name) tail /= *name;
    for (const Path& folder : folders) {
      if (auto found = follow(folder, tail)) return found;
      inputs.watch((folder / tail).lexically_normal());
    }
  }
  return {};
}

// A comment starts with "# ", since names such as "Material #25" are common.
std::string_view without_remark(std::string_view text) { return trimmed(text.substr(0, text.find(" # "))); }

std::string loose_name(std::string_view name) { return lower_case(without_remark(name)); }

// A library's text as tinyobjloader can take it, and which keys each material gives, which it does not
// report. It would read a bad number as a prefix of it, or as 0.
class Library {
 public:
  Library(const Path& file, Inputs& inputs) : place_{file}, inputs_(inputs) {
    const std::string content = inputs.text(file);
    for (std::string_view rest = content; !rest.empty();) {
      ++place_.line;
      read_statement(take_line(rest));
    }
  }

  const std::string& text() const { return text_; }
  bool gives(const std::string& material, const char* key) const { return given_.contains({material, key}); }

 private:
  void read_statement(std::string_view rest) {
    static const std::vector<std::string> colors{"Kd", "Ke"}, numbers{"Ns", "d", "Tr", "Pr", "Pm"},
        maps{"map_Kd", "map_d", "map_bump", "bump", "norm"};
    const std::string word = lower_case(take_word(rest));
    const auto among = [&](const std::vector<std::string>& keys) {
      const auto found = std::ranges::find(keys, word, lower_case);
      return found == keys.end() ? nullptr : &*found;
    };
    if (word == "newmtl") {
      material_ = trimmed(rest);
      if (++materials_ > max_mesh_materials)
        throw Error(place_, fmt::format("over the limit of {} materials", max_mesh_materials));
      add(word, material_);
    } else if (const auto* map = among(maps)) {
      add(*map, without_remark(rest));
    } else if (const auto* color = among(colors)) {
      add_numbers(*color, rest, 3);
    } else if (const auto* number = among(numbers)) {
      add_numbers(*number, rest, 1);
    }
  }

  // One number stands for all `count`.
  void add_numbers(const std::string& key, std::string_view rest, size_t count) {
    std::vector<std::optional<float>> values;
    rest = rest.substr(0, rest.find('#'));
    for (auto word = take_word(rest); !word.empty() && values.size() < count; word = take_word(rest))
      values.push_back(parse_number(word, place_));
    if (values.size() == 1) values.resize(count, values[0]);
    if (values.size() < count || std::ranges::count(values, std::optional<float>()) > 0)
      return inputs_.warn(place_, fmt::format("{} is left out, since it is not plain numbers", key));
    std::string numbers;
    for (const auto& value : values) numbers += fmt::format("{:f} ", value.value_or(0));
    add(key, numbers);
  }

  void add(const std::string& key, std::string_view rest) {
    given_.emplace(material_, key);
    text_ += fmt::format("{} {}\n", key, rest);
  }

  Place place_;
  Inputs& inputs_;
  std::string text_, material_;
  size_t materials_ = 0;
  std::set<std::pair<std::string, std::string>> given_;
};

vec3 color_of(const float* channels) {
  return glm::clamp(vec3(channels[0], channels[1], channels[2]), 0.0F, 65504.0F);
}

MeshMaterial convert(const tinyobj::material_t& source, const Library& library) {
  const auto has = [&](const char* key) { return library.gives(source.name, key); };
  MeshMaterial material{source.name};
  if (has("Kd")) material.color = color_of(source.diffuse);
  if (!source.diffuse_texname.empty() && (!has("Kd") || material.color == vec3(0))) material.color = vec3(1);
  material.emission = color_of(source.emission);
  // The Blinn-Phong exponent's nearest roughness (Walter et al. 2007).
  if (has("Ns")) material.roughness = std::pow(2 / (std::max(source.shininess, 0.0F) + 2), 0.25F);
  if (has("Pr")) material.roughness = std::clamp(source.roughness, 0.0F, 1.0F);
  material.metallic = std::clamp(source.metallic, 0.0F, 1.0F);
  // Exporters disagree on which way Tr runs, but none means "Tr 1" to hide the model.
  if (has("d") || source.dissolve > 0) material.opacity = std::clamp(source.dissolve, 0.0F, 1.0F);
  return material;
}

}  // namespace

void MaterialLibraries::load_file(const Path& file, const Path& obj_folder) {
  const Library library(file, inputs_);
  std::istringstream stream(library.text());
  std::map<std::string, int> numbers;
  std::vector<tinyobj::material_t> sources;
  std::string ignored;
  tinyobj::LoadMtl(&numbers, &sources, &stream, &ignored, &ignored);
  const auto texture = [&](const std::string& name) {
    if (name.empty()) return Path();
    const auto found = find_file(as_path(name), {file.parent_path(), obj_folder}, inputs_);
    if (found) inputs_.watch(*found);
    if (!found) inputs_.warn({file}, fmt::format(R"(cannot find the texture "{}")", name));
    return found.value_or((file.parent_path() / as_path(name)).lexically_normal());
  };
  for (const tinyobj::material_t& source : sources) {
    const auto [entry, added] = by_name_.try_emplace(source.name, convert(source, library));
    if (!added) continue;
    MeshMaterial& material = entry->second;
    by_loose_name_.try_emplace(loose_name(source.name), &material);
    material.color_map = texture(source.diffuse_texname);
    // Blender writes its normal maps as bump maps.
    material.normal_map =
        texture(source.normal_texname.empty() ? source.bump_texname : source.normal_texname);
    material.opacity_map = texture(source.alpha_texname);
  }
}

void MaterialLibraries::load(std::string_view names, const Place& line) {
  const Path folder = Path(line.file).parent_path();
  // Names may hold spaces, so only ".mtl" or the end of the line ends one.
  for (std::string_view rest = trimmed(names); !rest.empty() && !rest.starts_with('#');
       rest = trimmed(rest)) {
    const std::string_view start = rest;
    while (!rest.empty() && lower_case(as_path(take_word(rest)).extension().native()) != ".mtl") {
    }
    const std::string_view name = without_remark(start.substr(0, start.size() - rest.size()));
    if (!named_.emplace(name).second) continue;
    if (named_.size() > max_material_libraries)
      throw Error(line, fmt::format("over the limit of {} material libraries", max_material_libraries));
    if (const auto file = find_file(as_path(name), {folder}, inputs_)) {
      load_file(*file, folder);
    } else {
      inputs_.warn(line, fmt::format(R"(cannot find the material library "{}")", name));
    }
  }
}

const MeshMaterial* MaterialLibraries::find(const std::string& name) const {
  if (const auto exact = by_name_.find(name); exact != by_name_.end()) return &exact->second;
  const auto loose = by_loose_name_.find(loose_name(name));
  return loose == by_loose_name_.end() ? nullptr : loose->second;
}

}  // namespace grotto
