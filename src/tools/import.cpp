#include "tools/import.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>

#include "assets/geometry.h"
#include "assets/obj.h"
#include "base/json.h"
#include "base/output.h"
#include "tools/model_checks.h"
#include "tools/model_textures.h"

namespace grotto {
namespace {

constexpr size_t max_name_length = 100;

// To five or six digits of `size`, so that what a turn leaves of a zero is a zero again.
std::string numbers(vec3 value, float size, std::string_view separator = " ") {
  const double step = std::pow(10.0, std::floor(std::log10(size)) - 5);
  const glm::dvec3 rounded = glm::round(glm::dvec3(value) / step) * step + 0.0;
  return fmt::format("{1:.7g}{0}{2:.7g}{0}{3:.7g}", separator, rounded.x, rounded.y, rounded.z);
}

std::string json_triple(vec3 value) {
  return fmt::format("[{:.4g}, {:.4g}, {:.4g}]", value.x, value.y, value.z);
}

std::string checked_name(const ImportOptions& options) {
  if (options.name.empty()) {
    const std::string name = plain_name(options.model.stem().string()).substr(0, max_name_length);
    return name.empty() ? "model" : name;
  }
  const auto allowed = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
  };
  if (options.name.size() <= max_name_length && std::ranges::all_of(options.name, allowed))
    return options.name;
  throw Error({"--name"}, fmt::format(R"(use up to {} letters, digits, "_" and "-")", max_name_length));
}

[[noreturn]] void refuse_taken(const Path& folder) {
  throw Error({folder}, "this exists already; remove it, or choose another place with --name or -o");
}

void move_mesh(Mesh& mesh, const Transform& transform) {
  for (MeshVertex& vertex : mesh.vertices) {
    vertex.position = transform * vertex.position;
    vertex.normal = transform.rotation * vertex.normal;
  }
  mesh.bounds = {};
  for (const uint32_t index : mesh.indices) mesh.bounds.add(mesh.vertices[index].position);
}

// Each part gets a material whose name starts with the prefab's, since all of a scene's layers share their
// names.
std::vector<std::string> material_names(const Mesh& mesh, const std::string& prefab) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const MeshPart& part : mesh.parts) {
    const std::string own = plain_name(mesh.materials[part.material].name);
    const std::string wanted = prefab + "_" + (own.empty() ? "default" : own);
    std::string name = wanted;
    for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{}_{}", wanted, number);
    names.push_back(name);
  }
  return names;
}

std::string obj_text(const Mesh& mesh, const std::vector<std::string>& materials) {
  std::string text =
      "# Written by grotto import, with Y up. The prefab beside it defines its materials.\n"
      "# File units = meters\n";
  const auto out = std::back_inserter(text);
  const float size = largest(mesh.bounds.size());
  for (const MeshVertex& vertex : mesh.vertices) {
    const std::string color = mesh.color_is_paint ? " " + numbers(vec3(vertex.color) / 255.0F, 10) : "";
    fmt::format_to(out, "v {}{}\nvt {} {}\nvn {}\n", numbers(vertex.position, size), color, vertex.uv.x,
                   vertex.uv.y, numbers(vertex.normal, 10));
  }
  for (size_t part = 0; part < mesh.parts.size(); ++part) {
    fmt::format_to(out, "usemtl {}\n", materials[part]);
    const MeshLod& faces = mesh.parts[part].lods[0];
    for (size_t i = faces.first_index; i < faces.first_index + faces.index_count; i += 3) {
      fmt::format_to(out, "f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", mesh.indices[i] + 1,
                     mesh.indices[i + 1] + 1, mesh.indices[i + 2] + 1);
    }
  }
  return text;
}

std::string material_json(const MeshMaterial& material, ModelTextures& textures) {
  const MeshMaterial plain;
  std::vector<std::string> keys{R"("color": )" + json_triple(material.color)};
  const auto number = [&](std::string_view key, float value, float usual) {
    if (value != usual) keys.push_back(fmt::format(R"("{}": {:.3g})", key, value));
  };
  const auto texture = [&](std::string_view key, const Path& file, ModelTextures::Use use) {
    const std::string name = textures.gather(file, use);
    if (!name.empty()) keys.push_back(fmt::format(R"("{}": {})", key, json_quote(name)));
    return !name.empty();
  };
  number("roughness", material.roughness, plain.roughness);
  number("metallic", material.metallic, plain.metallic);
  number("opacity", material.opacity, plain.opacity);
  if (material.emission != plain.emission) keys.push_back(R"("emission": )" + json_triple(material.emission));
  texture("color_map", material.color_map, ModelTextures::Use::Color);
  texture("normal_map", material.normal_map, ModelTextures::Use::Normals);
  if (texture(opacity_map_key, material.opacity_map, ModelTextures::Use::Color))
    keys.push_back(fmt::format(R"("effects": ["{}"])", opacity_map_effect));
  return fmt::format("{{{}}}", fmt::join(keys, ", "));
}

std::string prefab_text(const std::string& name, const std::vector<std::string>& materials) {
  return fmt::format(R"({{
  "version": 1,
  "materials": {{
    {1}
  }},
  "shapes": {{"{0}": {{"type": "obj", "file": "{0}.obj"}}}},
  "prefabs": {{"{0}": {{"shape": "{0}"}}}}
}}
)",
                     name, fmt::join(materials, ",\n    "));
}

// The prefab on the stage, beside a rod of ten bands that is a metre tall.
std::string preview_text(const std::string& name, const Bounds& model) {
  const float reach = largest(model.size());
  const vec3 rod(model.min.x - std::max(0.2F * reach, 0.05F), 0, model.center().z);
  Bounds shown = model;
  shown.add(rod);
  shown.add(rod + vec3(0, std::min(3 * reach, 1.0F), 0));
  const float distance = 1.7F * glm::length(shown.size());
  return fmt::format(R"({{
  "version": 1,
  "title": "{0}",
  "layers": ["grotto:scenes/parts/stage.json", "{0}.json"],
  "objects": [
    {{"name": "model", "prefab": "{0}"}},
    {{"name": "metre_rod", "position": {1}, "shape": {{"repeat": {{"count": 5, "offset": [0, 0.2, 0]}}, "parts": [
      {{"type": "cylinder", "radius": 0.012, "height": 0.1, "material": "stage_clay"}},
      {{"type": "cylinder", "radius": 0.012, "height": 0.1, "material": "stage_chalk", "position": [0, 0.1, 0]}}]}}}}
  ],
  "cameras": {{"main": {{"position": {2}, "target": {3}, "fov": 40, "near": {4:.2g}}}}}
}}
)",
                     name, json_triple(rod),
                     json_triple(shown.center() + distance * vec3(0.42F, 0.3F, 0.86F)),
                     json_triple(shown.center()), std::clamp(distance / 20, 0.001F, 0.1F));
}

}  // namespace

Import::Import(const ImportOptions& options) : name(checked_name(options)), folder(options.parent / name) {
  if (!is_obj_file(options.model))
    throw Error({options.model}, "only OBJ files can be imported; export it as one");
  if (exists(symlink_status(folder))) refuse_taken(folder);
  Inputs inputs;
  Mesh mesh = load_obj(options.model, inputs);
  problems = inputs.warnings();
  // ModelTextures looks further for these, and says what came of it.
  std::erase_if(problems,
                [](const std::string& text) { return text.find("cannot find the texture") != text.npos; });
  std::ranges::move(remove_useless_faces(mesh), std::back_inserter(problems));
  if (mesh.parts.empty()) throw Error({options.model}, "none of its faces has any area");
  std::ranges::move(find_model_faults(mesh), std::back_inserter(problems));

  const Exporter header(inputs.text(options.model, max_file_bytes));
  const ModelFrame frame(mesh.bounds, header, options.frame);
  move_mesh(mesh, frame.transform);
  exporter = header.name;
  units = frame.units;
  up = frame.up;
  pivot = frame.pivot;
  bounds = mesh.bounds;
  triangles = mesh.triangle_count();
  materials = mesh.parts.size();

  ModelTextures textures(options.model, options.texture_folders, problems);
  const std::vector<std::string> names = material_names(mesh, name);
  std::vector<std::string> definitions(names.size());
  for (size_t part = 0; part < names.size(); ++part) {
    definitions[part] = fmt::format(R"("{}": {})", names[part],
                                    material_json(mesh.materials[mesh.parts[part].material], textures));
  }
  for (const auto& [file, stamp] : inputs.stamps()) {
    if (stamp != Stamp{} && plain_name(file.extension().string()) == "mtl")
      textures.report_ignored_maps(file);
  }
  files[prefab_file()] = prefab_text(name, definitions);
  files[preview_file()] = preview_text(name, bounds);
  files[folder / (name + ".obj")] = obj_text(mesh, names);
  for (const auto& [copy, original] : textures.copies()) files[folder / copy] = inputs.bytes(original);
}

void Import::write() const {
  if (folder.has_parent_path()) make_folder(folder.parent_path());
  std::error_code failure;
  if (!create_directory(folder, failure)) {
    if (!failure) refuse_taken(folder);
    throw Error({folder}, "cannot write: " + failure.message());
  }
  try {
    for (const auto& [file, content] : files) {
      make_folder(file.parent_path());
      write_file(file, content);
    }
  } catch (const Error&) {
    remove_all(folder, failure);
    throw;
  }
}

}  // namespace grotto
