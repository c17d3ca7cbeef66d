#pragma once

#include "assets/mesh.h"

namespace grotto {

// One part for each material, at full detail only, in the file's own units.
Mesh load_obj(const Path& file, Inputs& inputs);

}  // namespace grotto
