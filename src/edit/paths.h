#pragma once

#include <map>

#include "base/files.h"
#include "edit/json_text.h"

// Keeps the paths in a scene's text working when the text moves to another folder.
namespace grotto {

Path absolute_path(const Path& path);
// How a scene file in `folder` names `file`: relative to itself, or after "grotto:" from outside Grotto.
std::string path_from(const Path& folder, const Path& file);
// Likewise, as a JSON string for the scene file `holder`.
std::string path_json(const Path& holder, const Path& file);
bool is_within(const Path& file, const Path& folder);

struct Move {
  Path from, to;                  // the file that holds the text
  std::map<Path, Path> replaced;  // absolute paths of other files that have moved too
  bool all_paths = false;         // the absolute ones too, which nobody typed
};
JsonText with_paths_moved(const JsonText& value, const Move& move);

}  // namespace grotto
