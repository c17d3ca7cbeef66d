#pragma once

#include "base/forms.h"

namespace grotto {

// The keys of manifests and scenes, found by reading the specimens in data/schema, with a key for each
// parameter of each effect. The forms "manifest" and "scene" are the two kinds of file.
FormsByName file_forms(const Path& home, const std::vector<Path>& effect_folders);

}  // namespace grotto
