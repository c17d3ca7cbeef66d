#pragma once

#include <set>
#include <string>
#include <vector>

#include "scene/scene_file.h"

namespace grotto {

// A name or a path that leads nowhere.
struct MissingReference {
  std::string kind;  // "texture", "material", "shape", ...
  std::string name;
  std::string used_by;
  bool fatal = false;  // the scene does not load with it
};

// Follows a scene's names from its objects and rules without building anything, so that it can go on past
// those that are missing.
class References {
 public:
  explicit References(const SceneFile& file);

  // Also follows a name that a Model parameter gives.
  void add_model(const std::string& name);
  bool reaches(const Json& definition, const Definitions& among) const;
  const std::vector<MissingReference>& missing() const { return missing_; }
  // The scene with a plain stand-in for each missing name, so that the rest of it can be built.
  SceneFile patched() const;

 private:
  using Visitor = void (References::*)(const Json&);

  void visit_object(const Json& json);
  void visit_shape(const Json& json);
  void follow(const Json& name, const Definitions& among, Visitor visit);
  void enter(const std::string& name, const Definitions& among, Visitor visit);
  void check_file(const Json& path, const std::string& kind);
  void report(const Json& name, const std::string& kind);

  const SceneFile& file_;
  std::set<std::pair<std::string, std::string>> met_;  // kinds and names, defined or not
  std::vector<std::pair<Json, Visitor>> waiting_;
  std::vector<MissingReference> missing_;
};

// "file:line".
std::string short_place(const Json& json);

}  // namespace grotto
