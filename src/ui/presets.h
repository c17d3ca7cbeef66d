#pragma once

#include "app/session.h"

// `list` is "" for the presets of the effect itself. `prefix` is the path of what they set, with its last
// dot.
namespace grotto::ui {

// A menu that applies a preset, where there are any.
void preset_row(Session& session, const Effect& effect, const std::string& list, const std::string& prefix);
// The preset that most of the values still come from, or "".
std::string nearest_preset(const Settings& settings, const Effect& effect, const std::string& list,
                           const std::string& prefix);

}  // namespace grotto::ui
