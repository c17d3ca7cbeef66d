#pragma once

#include "edit/options.h"

namespace grotto::ui {

// The window's options, read from their file on first use.
Options& user_options();

// Their controls, in the current window. A change is saved once the control is let go.
void options_rows();

}  // namespace grotto::ui
