#pragma once

#include "base/settings.h"

namespace grotto::ui {

// The window's keys, and those of `events`, centred in `free_width` where they fit.
void key_help(const std::vector<const Setting*>& events, bool editing, float free_width);

}  // namespace grotto::ui
