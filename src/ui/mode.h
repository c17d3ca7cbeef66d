#pragma once

#include "base/state_machine.h"

namespace grotto::ui {

enum class Mode { Gallery, Loading, Viewing, Editing, Playing, Paused };

// What the window is doing.
using Modes = StateMachine<Mode>;

}  // namespace grotto::ui
