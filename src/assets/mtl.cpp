#include "assets/mtl.h"

#include <fmt/core.h>
#include <strings.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <sstream>

namespace grotto {
namespace {

bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }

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

// A library's text as tinyobjloader can take it, and which keys each material gives, which it does not
// report.
struct Library {
  std::string text;
  std::set<std::pair<std::string, std::string>> given;

  explicit Library(const std::string& content) {
    std::istringstream lines(content);
    std::string material;
    for (std::string line; std::getline(lines, line);) {
      std::string_view rest = line;
      const std::string key(take_word(rest));
      if (key == "newmtl") material = trimmed(rest);
      given.emplace(material, key);
      text += fmt::format("{} {}\n", key, trimmed(rest));
    }
  }
};

vec3 color_of(const float* channels) {
  return glm::clamp(vec3(channels[0], channels[1], channels[2]), 0.0F, 65504.0F);
}

MeshMaterial convert(const tinyobj::material_t& source, const Library& library) {
  const auto has = [&](const char* key) { return library.given.contains({source.name, key}); };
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

void load_library(const Path& file, const Path& obj_folder, Inputs& inputs,
                  std::vector<MeshMaterial>& materials) {
  const Library library(inputs.text(file));
  std::istringstream stream(library.text);
  std::map<std::string, int> numbers;
  std::vector<tinyobj::material_t> sources;
  std::string ignored;
  tinyobj::LoadMtl(&numbers, &sources, &stream, &ignored, &ignored);
  const auto texture = [&](const std::string& name) {
    if (name.empty()) return Path();
    const auto found = find_file(as_path(name), {file.parent_path(), obj_folder}, inputs);
    if (found) inputs.watch(*found);
    if (!found) inputs.warn({file}, fmt::format(R"(cannot find the texture "{}")", name));
    return found.value_or((file.parent_path() / as_path(name)).lexically_normal());
  };
  for (const tinyobj::material_t& source : sources) {
    MeshMaterial& material = materials.emplace_back(convert(source, library));
    material.color_map = texture(source.diffuse_texname);
    // Blender writes its normal maps as bump maps.
    material.normal_map =
        texture(source.normal_texname.empty() ? source.bump_texname : source.normal_texname);
    material.opacity_map = texture(source.alpha_texname);
  }
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view take_word(std::string_view& text) {
  text = trimmed(text);
  const std::string_view word(text.begin(), std::ranges::find_if(text, is_blank));
  text.remove_prefix(word.size());
  return word;
}

std::vector<MeshMaterial> load_material_libraries(std::string_view names, const Place& line, Inputs& inputs) {
  const Path folder = Path(line.file).parent_path();
  std::vector<MeshMaterial> materials;
  // Names may hold spaces, so only ".mtl" or the end of the line ends one.
  for (std::string_view rest = trimmed(names); !rest.empty(); rest = trimmed(rest)) {
    const std::string_view start = rest;
    while (!rest.empty() && strcasecmp(as_path(take_word(rest)).extension().c_str(), ".mtl") != 0) {
    }
    const std::string_view name = start.substr(0, start.size() - rest.size());
    if (const auto file = find_file(as_path(name), {folder}, inputs)) {
      load_library(*file, folder, inputs, materials);
    } else {
      inputs.warn(line, fmt::format(R"(cannot find the material library "{}")", name));
    }
  }
  return materials;
}

}  // namespace grotto
