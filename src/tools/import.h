#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/files.h"
#include "tools/model_frame.h"

namespace grotto {

// Where imports go, and where the spawner looks for them, beside a scene.
inline const Path prefabs_folder = "prefabs";

struct ImportOptions {
  Path model;
  std::string name;  // the model's, when empty
  Path parent = prefabs_folder;
  FrameOptions frame;
  std::vector<Path> texture_folders;
};

// An OBJ file, checked and turned into the files of a prefab.
class Import {
 public:
  // Writes nothing. Throws an Error for a model that cannot be read, or a folder that is taken.
  explicit Import(const ImportOptions& options);

  // Makes the folder, and leaves none after a failure.
  void write() const;
  Path prefab_file() const { return folder / (name + ".json"); }
  Path preview_file() const { return folder / (name + ".preview.json"); }

  std::string name;
  Path folder;
  std::string exporter;  // empty when unknown
  Decision units, up, pivot;
  Bounds bounds;  // in metres
  size_t triangles = 0;
  size_t materials = 0;
  std::vector<std::string> problems;
  std::map<Path, std::string> files;  // and what each holds
};

}  // namespace grotto
