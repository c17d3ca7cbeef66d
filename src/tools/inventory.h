#pragma once

#include <set>
#include <string>
#include <vector>

#include "scene/world.h"
#include "tools/references.h"

namespace grotto {

constexpr int oversized_texture_side = 2048;
constexpr size_t oversized_triangles = 100'000;

enum class Mark { Unused, Oversized, Batchable };

struct Remark {
  Mark mark;
  std::string why;
};

// An object here is one placed shape, so a prefab counts once for each shape in it.
struct ResourceUse {
  std::string name;
  std::string source;  // its file, and for a definition its line
  size_t objects = 0;
  std::set<std::string> effects;  // that sample the texture, are stacked in the material, or place the mesh
  std::vector<Remark> remarks;
};

struct TextureUse : ResourceUse {
  ivec2 size{0};
  size_t bytes = 0;  // on the GPU, with its mipmaps
  std::set<std::string> materials;
};

struct MaterialUse : ResourceUse {
  std::string blend;
  std::set<std::string> textures;
  const Material* material = nullptr;  // null when nothing uses it
};

struct MeshUse : ResourceUse {
  size_t triangles = 0;
  size_t vertices = 0;
  size_t bytes = 0;
  size_t batches = 0;  // instanced draws: one for each part in each multi-draw
  std::set<std::string> materials;
  const Mesh* mesh = nullptr;  // null for a shape that is not built on its own
  bool moves = false;
};

// What a scene loads and what uses each thing. It points into its World.
struct Inventory {
  std::vector<TextureUse> textures;
  std::vector<MaterialUse> materials;
  std::vector<MeshUse> meshes;
  std::vector<MissingReference> missing;
  size_t objects = 0;
  size_t multi_draws = 0;
};

// Needs no OpenGL. `warnings` are those of the load.
Inventory take_inventory(const World& world, const Library& library,
                         const std::vector<std::string>& warnings);

}  // namespace grotto
