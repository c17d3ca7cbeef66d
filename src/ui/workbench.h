#pragma once

#include "ui/console.h"
#include "ui/save_dialogs.h"

namespace grotto::ui {

// What of editing outlives a scene: the console, with its commands, and the questions about saving.
struct Workbench {
  Commands commands;
  Console console;
  SaveDialogs dialogs;
  std::string entered;  // in the console, and waiting to run between two frames
};

}  // namespace grotto::ui
