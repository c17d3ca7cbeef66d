#pragma once

#include <atomic>
#include <unordered_map>

#include "assets/obj.h"
#include "scene/scene_file.h"
#include "scene/world.h"

namespace grotto {

// Fills World::meshes with the shapes that a scene uses.
class Meshes {
 public:
  Meshes(const SceneFile& file, ShapeCache& cache, Inputs& inputs, World& world)
      : file_(file), cache_(cache), inputs_(inputs), meshes_(world.meshes), sources_(world.mesh_sources) {}

  // `shape` is a name, an OBJ file's path or a shape. Nothing is built yet.
  uint32_t request(const Json& shape);
  // Builds, side by side, those that are not built yet.
  void build_requested();
  const Mesh& get(uint32_t index);
  // The mesh reflected in X, so that no instance needs to be drawn inside out.
  uint32_t mirrored(uint32_t index) { return derive(index, 0); }
  // The mesh cut into shards, one to a part.
  uint32_t fractured(uint32_t index, int shards) { return derive(index, shards); }
  const Json& shape(uint32_t index) const { return sources_[index].shape; }
  bool is_terrain(uint32_t index) const;

 private:
  uint32_t derive(uint32_t index, int shards);
  void count(uint32_t index);
  Json resolve(const Json& shape) const;

  const SceneFile& file_;
  ShapeCache& cache_;
  Inputs& inputs_;
  std::vector<std::shared_ptr<const Mesh>>& meshes_;
  std::vector<MeshSource>& sources_;  // those past the end of `meshes_` wait to be built
  std::atomic<size_t> triangles_ = 0;
  std::unordered_map<std::string, uint32_t> indices_;
  std::map<std::pair<uint32_t, int>, uint32_t> derived_;  // by mesh and shards; 0 shards is its mirror image
};

}  // namespace grotto
