#pragma once

#include <string_view>
#include <vector>

#include "assets/mesh.h"

namespace grotto {

// The materials of the libraries that an "mtllib" line names. Whatever is missing is a warning.
std::vector<MeshMaterial> load_material_libraries(std::string_view names, const Place& line, Inputs& inputs);

// Without blanks at either end.
std::string_view trimmed(std::string_view text);
// Removes the first word from `text` and returns it.
std::string_view take_word(std::string_view& text);

}  // namespace grotto
