#pragma once

#include "effect/library.h"

namespace grotto::ui {

// Buttons that put material effects on a model's `stack` and take them off.
void material_picker(const Library& library, std::vector<std::string>& stack);

}  // namespace grotto::ui
