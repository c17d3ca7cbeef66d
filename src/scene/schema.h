#pragma once

#include <functional>

#include "base/forms.h"

namespace grotto {

struct World;

// The keys of manifests and scenes, found by reading the specimens in data/schema, with a key for each
// parameter of each effect. The forms "manifest" and "scene" are the two kinds of file.
// `read_play` is to read the "play" key of a specimen, which is the job of a later layer.
FormsByName file_forms(const Path& home, const std::vector<Path>& effect_folders,
                       const std::function<void(World&)>& read_play);

}  // namespace grotto
