#pragma once

#include "effect/library.h"

namespace grotto::ui {

// Writes the fields of a list's item that differ from their defaults, as a file that a scene can name.
// `prefix` is the item's path, with its last dot.
void save_item(const Path& file, const Settings& settings, const ParamList& list, const std::string& prefix);

}  // namespace grotto::ui
