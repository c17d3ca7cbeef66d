#pragma once

#include "app/session.h"

namespace grotto::ui {

// Runs the window until it is closed. With no target, it starts in the gallery. With no quality, it takes
// the user's option. `scripts` are commands to run first. A target that is played is recorded to `record`.
void run_application(const SessionOptions& options, const std::vector<std::string>& scripts,
                     const Path& record = {});

}  // namespace grotto::ui
