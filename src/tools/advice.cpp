#include "tools/advice.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace grotto {
namespace {

constexpr size_t names_listed = 3;
constexpr int atlas_cell_side = 512;
constexpr size_t small_mesh_triangles = 500;
constexpr size_t worth_merging = 8;

// Calls `visit` with each set of rows that share a key. An empty key joins nothing.
template <class Row, class Key, class Visit>
void for_each_group(std::vector<Row>& rows, Key key_of, Visit visit) {
  std::map<std::string, std::vector<Row*>> groups;
  for (Row& row : rows) {
    if (std::string key = key_of(row); !key.empty()) groups[std::move(key)].push_back(&row);
  }
  for (const auto& [key, group] : groups) {
    if (group.size() > 1) visit(group);
  }
}

// All but the first of each group are copies of it.
template <class Row, class Key>
void mark_copies(std::vector<Row>& rows, std::string_view what, Key key_of) {
  for_each_group(rows, key_of, [&](const std::vector<Row*>& group) {
    const ResourceUse& first = *group.front();
    const std::string where = first.source.empty() ? "" : fmt::format(" ({})", first.source);
    for (Row* copy : std::span(group).subspan(1))
      copy->remarks.push_back({Mark::Batchable, fmt::format("the same {} as {}{}", what, first.name, where)});
  });
}

template <class Item>
size_t hash_of(const std::vector<Item>& items) {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)});
}

std::string stack_key(const Material& material) {
  std::string key = fmt::format("{} {}", static_cast<int>(material.blend), material.two_sided);
  for (const Effect* effect : material.stack) key += ' ' + effect->name;
  return key;
}

std::string values_key(const MaterialUse& use) {
  if (use.material == nullptr) return {};
  const Material& material = *use.material;
  std::string key =
      fmt::format("{} {} {}", stack_key(material), material.tags, static_cast<int>(material.shadow));
  for (const auto& [param, setting] : material.values) key += param->format(setting->value()) + ' ';
  return key;
}

void advise_on_textures(std::vector<TextureUse>& textures) {
  std::map<size_t, int> of_size;
  for (TextureUse& texture : textures) {
    ++of_size[texture.bytes];
    if (std::max(texture.size.x, texture.size.y) > oversized_texture_side)
      texture.remarks.push_back(
          {Mark::Oversized, fmt::format("over {} texels a side", oversized_texture_side)});
  }
  mark_copies(textures, "picture", [&](const TextureUse& texture) {
    if (of_size[texture.bytes] < 2) return std::string();
    return std::to_string(std::hash<std::string>()(Inputs().bytes(texture.source)));
  });
}

// Each set of textures is a pass of its own, so small images are better gathered in one.
void advise_atlases(Inventory& inventory) {
  std::set<std::string> unfit;
  for (const TextureUse& texture : inventory.textures) {
    if (texture.name.ends_with(".glsl") || std::max(texture.size.x, texture.size.y) > atlas_cell_side)
      unfit.insert(texture.name);
  }
  const auto key_of = [&](const MaterialUse& use) {
    const bool fits =
        use.material != nullptr && !use.textures.empty() &&
        std::ranges::none_of(use.textures, [&](const auto& name) { return unfit.contains(name); });
    return fits ? stack_key(*use.material) : "";
  };
  for_each_group(inventory.materials, key_of, [](const std::vector<MaterialUse*>& group) {
    std::set<std::set<std::string>> sets;
    for (const MaterialUse* use : group) sets.insert(use->textures);
    if (sets.size() < 2) return;
    for (MaterialUse* use : group) {
      use->remarks.push_back(
          {Mark::Batchable,
           fmt::format("one atlas would shade {} materials in 1 pass, not {}", group.size(), sets.size())});
    }
  });
}

void advise_on_meshes(std::vector<MeshUse>& meshes) {
  for (MeshUse& mesh : meshes) {
    if (mesh.triangles > oversized_triangles)
      mesh.remarks.push_back({Mark::Oversized, fmt::format("over {} triangles", oversized_triangles)});
  }
  mark_copies(meshes, "geometry", [](const MeshUse& use) {
    return use.batches == 0 ? ""
                            : fmt::format("{} {}", hash_of(use.mesh->vertices), hash_of(use.mesh->indices));
  });
  const auto lone_material = [](const MeshUse& use) {
    const bool lone = use.objects == 1 && !use.moves && use.effects.empty() && use.remarks.empty();
    return lone && use.triangles < small_mesh_triangles && use.materials.size() == 1 ? *use.materials.begin()
                                                                                     : "";
  };
  for_each_group(meshes, lone_material, [](const std::vector<MeshUse*>& group) {
    if (group.size() < worth_merging) return;
    for (MeshUse* use : group) {
      use->remarks.push_back(
          {Mark::Batchable, fmt::format("{} small fixed meshes of {} could be parts of one shape",
                                        group.size(), *use->materials.begin())});
    }
  });
}

}  // namespace

void add_advice(Inventory& inventory) {
  advise_on_textures(inventory.textures);
  mark_copies(inventory.materials, "values", values_key);
  advise_atlases(inventory);
  advise_on_meshes(inventory.meshes);
}

std::string listed(const std::set<std::string>& names) {
  const size_t shown = std::min(names.size(), names_listed);
  const std::string first =
      fmt::format("{}", fmt::join(names.begin(), std::next(names.begin(), shown), ", "));
  return shown == names.size() ? first : fmt::format("{} and {} more", first, names.size() - shown);
}

}  // namespace grotto
