#pragma once

#include "ui/console.h"
#include "ui/quick_access.h"
#include "ui/resource_window.h"
#include "ui/save_dialogs.h"

namespace grotto::ui {

// The parts of the interface that outlive a scene.
struct Workbench {
  Commands commands;
  Console console;
  SaveDialogs dialogs;
  QuickAccess quick_access;
  ResourceWindow resources;
  std::string entered;  // in the console, and waiting to run between two frames
};

}  // namespace grotto::ui
