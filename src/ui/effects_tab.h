#pragma once

#include <set>

#include "app/session.h"

namespace grotto::ui {

// Every effect's switch, variant, presets and parameters.
class EffectsTab {
 public:
  // Returns the path of a list's item that the user asked to edit, or "".
  std::string draw(Session& session);

 private:
  // An effect stays among these when it is switched off, so that it is at hand to switch on again.
  std::set<std::string> in_scene_;
};

}  // namespace grotto::ui
