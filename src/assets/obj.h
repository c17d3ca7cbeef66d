#pragma once

#include "assets/mesh.h"

namespace grotto {

// By its extension, in any letter case.
bool is_obj_file(const Path& file);

// One part for each material, at full detail only, in the file's own units.
Mesh load_obj(const Path& file, Inputs& inputs);

}  // namespace grotto
