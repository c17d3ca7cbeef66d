#include "render/batches.h"

#include <fmt/core.h>

#include <algorithm>

#include "render/view.h"
#include "scene/batching.h"

namespace grotto {
namespace {

uint32_t flags_of(const Material& material, const Batching& batching) {
  if (batching.blend != MaterialBlend::Opaque)
    return batching.blend == MaterialBlend::Alpha ? gpu::flag_alpha : gpu::flag_additive;
  uint32_t flags = gpu::flag_opaque;
  if (material.shadow != Material::Shadow::None) flags |= gpu::flag_casts_shadow;
  const bool animated =
      std::ranges::any_of(batching.draw_stack, [](const Effect* effect) { return !effect->pipeline; });
  if (animated && material.shadow == Material::Shadow::Auto) flags |= gpu::flag_animated;
  return flags;
}

}  // namespace

uint32_t tag_mask(const World& world, const std::vector<std::string>& tags) {
  uint32_t mask = 0;
  for (size_t bit = 0; bit < world.tags.size(); ++bit) {
    if (std::ranges::count(tags, world.tags[bit]) > 0) mask |= 1U << bit;
  }
  return mask;
}

bool DrawGroup::has_any(const gpu::Filter& filter) const {
  return std::ranges::any_of(kinds,
                             [&](const auto& kind) { return passes(filter, kind.first, kind.second); });
}

Batches::Batches(const World& world, const Configuration& configuration, const MeshBuffers& meshes) {
  sort_materials(world, configuration);
  const auto note = [&](const std::vector<Instance>& instances, uint32_t flags) {
    for (const Instance& instance : instances) {
      const MaterialUse& use = materials[instance.material];
      piece_index_[{use.group, instance.mesh, instance.part}];
      groups[use.group].kinds.emplace(use.flags | flags, world.materials[instance.material].tags);
    }
  };
  note(world.fixed, 0);
  note(world.moving, gpu::flag_moving);
  for (const Model& model : world.models) note(model.pieces, gpu::flag_moving | gpu::flag_emitted);
  // The map's order keeps each group's commands together.
  for (auto& [key, index] : piece_index_) {
    index = pieces.size();
    add_piece(key, meshes);
  }
}

uint32_t Batches::piece_of(const Instance& instance) const {
  return piece_index_.at({materials[instance.material].group, instance.mesh, instance.part});
}

void Batches::sort_materials(const World& world, const Configuration& configuration) {
  std::map<std::string, uint32_t> program_index;
  std::map<std::string, uint32_t> group_index;
  for (const Material& material : world.materials) {
    const Batching batching(material, configuration.running);
    MaterialUse& use = materials.emplace_back(MaterialUse{flags_of(material, batching)});
    if (material.two_sided) use.flags |= gpu::flag_two_sided;
    if ((use.flags & gpu::flag_opaque) != 0) {
      const auto [program, added] = program_index.try_emplace(batching.surface_key, surface_programs.size());
      if (added) surface_programs.push_back({batching.stack, &material});
      use.surface_program = program->second;
    }
    const auto [group, added] = group_index.try_emplace(batching.draw_key, groups.size());
    if (added) groups.push_back({{batching.draw_stack, &material}, material.two_sided});
    use.group = group->second;
  }
  if (surface_programs.size() > gpu::max_material_programs) {
    throw Error({world.name},
                fmt::format("a scene can have at most {} different sets of effects and textures",
                            gpu::max_material_programs));
  }
}

void Batches::add_piece(const PieceKey& key, const MeshBuffers& meshes) {
  const auto [group_index, mesh, part_index] = key;
  DrawGroup& group = groups[group_index];
  const MeshPart& part = meshes.meshes[mesh]->parts[part_index];
  if (group.command_count == 0) group.first_command = commands.size();
  group.command_count += part.lods.size();

  vec3 half_size = part.bounds.size() / 2.0F;
  // Vertex hooks may move a mesh by a quarter of its reach without being culled.
  if (std::ranges::any_of(group.program.stack, moves_vertices)) half_size += glm::length(half_size) / 4;
  gpu::Piece& piece = pieces.emplace_back(
      gpu::Piece{part.bounds.center(), static_cast<uint32_t>(commands.size()), half_size});
  for (const MeshLod& lod : part.lods) {
    piece.lod_errors[piece.lod_count++] = lod.error;
    commands.push_back(
        {lod.index_count, meshes.first_index[mesh] + lod.first_index, group_index, group.first_command});
  }
}

}  // namespace grotto
