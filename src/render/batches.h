#pragma once

#include <map>
#include <set>
#include <vector>

#include "effect/symbols.h"
#include "render/gpu_layouts.h"
#include "render/mesh_buffers.h"
#include "scene/world.h"

namespace grotto {

// A program's worth of material: the effects to call, and a material whose textures all the others share.
struct MaterialProgram {
  std::vector<const Effect*> stack;
  const Material* material = nullptr;
};

// What one multi-draw covers. Opaque materials differ here only if they move or clip vertices.
struct DrawGroup {
  MaterialProgram program;
  bool two_sided = false;
  uint32_t first_command = 0;
  uint32_t command_count = 0;
  std::set<std::pair<uint32_t, uint32_t>> kinds;  // the flags and tags of its instances

  bool has_any(const gpu::Filter& filter) const;
};

uint32_t tag_mask(const World& world, const std::vector<std::string>& tags);

// Sorts a scene's materials into programs and its meshes into draw commands.
class Batches {
 public:
  struct MaterialUse {
    uint32_t flags = 0;
    uint32_t group = 0;
    uint32_t surface_program = 0;  // for an opaque material
  };

  Batches(const World& world, const Configuration& configuration, const MeshBuffers& meshes);

  uint32_t piece_of(const Instance& instance) const;

  std::vector<MaterialUse> materials;
  std::vector<MaterialProgram> surface_programs;
  std::vector<DrawGroup> groups;
  std::vector<gpu::Piece> pieces;
  std::vector<gpu::Command> commands;

 private:
  using PieceKey = std::array<uint32_t, 3>;  // group, mesh, part
  void sort_materials(const World& world, const Configuration& configuration);
  void add_piece(const PieceKey& key, const MeshBuffers& meshes);

  std::map<PieceKey, uint32_t> piece_index_;
};

}  // namespace grotto
