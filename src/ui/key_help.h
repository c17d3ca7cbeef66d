#pragma once

#include "base/settings.h"

namespace grotto::ui {

// The window's keys, and those of `events`.
void key_help(const std::vector<const Setting*>& events);

}  // namespace grotto::ui
