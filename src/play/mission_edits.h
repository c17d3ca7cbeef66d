#pragma once

#include "play/mission.h"

// Changes to missions. One that would leave them unplayable throws an Error that says why, and changes
// nothing.
namespace grotto::play {

// In the editor's units, which are lines of text.
constexpr float node_width = 13;
float node_height(const Mission& mission);
// Gives a place to each mission that has none: a column for each step along the links.
void lay_out(Missions& missions);

// Its task is to reach `position`. Returns its name.
std::string add_mission(Missions& missions, vec3 position);
void remove_mission(Missions& missions, const std::string& name);
void rename_mission(Missions& missions, const std::string& name, const std::string& new_name);
void link_missions(Missions& missions, const std::string& earlier, const std::string& later);
void unlink_missions(Missions& missions, const std::string& earlier, const std::string& later);

void add_task(Mission& mission, vec3 position);
void remove_task(Mission& mission, size_t index);
// Keeps only the text, since the rest belongs to the old type.
void retype_task(Task& task, Task::Type type, const TaskTargets& targets, vec3 position);

}  // namespace grotto::play
