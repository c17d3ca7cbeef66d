#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"

namespace grotto {

// Finds and checks a model's textures, and gives each a name of its own under textures/.
class ModelTextures {
 public:
  enum class Use { Color, Normals };

  // A texture that is not where its material says is sought under `folders`, then near the model.
  ModelTextures(const Path& model, std::vector<Path> folders, std::vector<std::string>& problems);

  // Its path from the prefab's folder; empty for none, or for one that cannot be used.
  std::string gather(const Path& file, Use use);
  // Names the maps in an MTL file that materials have no place for.
  void report_ignored_maps(const Path& library);
  // From each path in the prefab's folder to the file to copy there.
  const std::map<std::string, Path>& copies() const { return copies_; }

 private:
  std::optional<Path> seek(const Path& file);
  bool usable(const Path& file, Use use);
  std::string free_name(const Path& file) const;

  std::vector<Path> folders_;
  std::vector<std::string>& problems_;
  std::optional<std::map<std::string, Path>> nearby_;  // by file name in lower case
  std::map<std::pair<Path, Use>, std::string> gathered_;
  std::map<std::string, Path> names_;  // those of missing files too
  std::map<std::string, Path> copies_;
};

// Letters, digits and "_", in lower case, as suits a file and a setting's path.
std::string plain_name(std::string_view text);

}  // namespace grotto
