#pragma once

#include <string>
#include <vector>

#include "assets/mesh.h"

namespace grotto {

// Leaves out the triangles that have no area or repeat another, and the parts that are then empty. Says what
// it did.
std::vector<std::string> remove_useless_faces(Mesh& mesh);
// What would look wrong or draw slowly, and how to mend it.
std::vector<std::string> find_model_faults(const Mesh& mesh);

}  // namespace grotto
