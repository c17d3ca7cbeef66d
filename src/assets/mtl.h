#pragma once

#include <map>
#include <set>
#include <string_view>

#include "assets/mesh.h"

namespace grotto {

constexpr size_t max_mesh_materials = 16'384;
constexpr size_t max_material_libraries = 1024;

// The materials of the MTL files that one OBJ file names. Whatever is missing is a warning.
class MaterialLibraries {
 public:
  explicit MaterialLibraries(Inputs& inputs) : inputs_(inputs) {}

  // `names` is the rest of an "mtllib" line.
  void load(std::string_view names, const Place& line);
  bool any_named() const { return !named_.empty(); }
  // The first of this name, or else one that differs only in letter case or a comment after it.
  const MeshMaterial* find(const std::string& name) const;

 private:
  void load_file(const Path& file, const Path& obj_folder);

  Inputs& inputs_;
  std::set<std::string> named_;
  std::map<std::string, MeshMaterial> by_name_;
  std::map<std::string, const MeshMaterial*> by_loose_name_;
};

}  // namespace grotto
