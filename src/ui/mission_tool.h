#pragma once

#include "ui/tool.h"

namespace grotto::ui {

// The scene's missions as a graph, with the chosen one's tasks in the panel.
std::unique_ptr<Tool> make_mission_tool();

}  // namespace grotto::ui
