#pragma once

#include "app/session.h"

namespace grotto::ui {

// Runs the window until it is closed. With no target, it starts in the gallery.
void run_application(const SessionOptions& options);

}  // namespace grotto::ui
