#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/settings.h"
#include "effect/effect.h"

namespace grotto {

// The pipeline's folders, the built-in effects and the user's.
class Library {
 public:
  // An effect in a later folder replaces an earlier one of the same name.
  Library(const Path& home, const std::vector<Path>& user_folders, Inputs& inputs);

  const std::map<std::string, Effect, std::less<>>& effects() const { return effects_; }
  const Effect* find(std::string_view name) const;
  // Throws for an unknown name, and throws a broken effect's error.
  const Effect& at(std::string_view name, const Place& place = {}) const;
  const Path& glsl_folder() const { return glsl_folder_; }

  // Adds "quality" and, for each effect, NAME.enabled, NAME.variant and NAME.PARAM.
  void add_settings(Settings& settings) const;

 private:
  Path glsl_folder_;
  std::map<std::string, Effect, std::less<>> effects_;
};

// The settings of a list's items are EFFECT.LIST.INDEX.FIELD. The list has as many items as were added.
void add_list_item(Settings& settings, const Effect& effect, const ParamList& list, size_t index);
size_t list_size(const Settings& settings, const Effect& effect, const ParamList& list);
std::string list_item_path(const Effect& effect, const ParamList& list, size_t index);

}  // namespace grotto
