#include "play/mission_edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace grotto::play {
namespace {

int depth_of(const Missions& missions, const Mission& mission, std::map<std::string, int>& known) {
  if (const auto found = known.find(mission.name); found != known.end()) return found->second;
  int depth = 0;
  for (const std::string& earlier : mission.after) {
    depth = std::max(depth, 1 + depth_of(missions, *find_mission(missions, earlier), known));
  }
  return known[mission.name] = depth;
}

bool covers(const Mission& other, vec2 corner, float height) {
  return other.node && std::abs(other.node->x - corner.x) < node_width &&
         corner.y < other.node->y + node_height(other) + 1 && other.node->y < corner.y + height + 1;
}

Mission& mission_named(Missions& missions, const std::string& name) {
  const auto found = std::ranges::find(missions, name, &Mission::name);
  if (found == missions.end()) throw Error(fmt::format("there is no mission named {}", name));
  return *found;
}

}  // namespace

float node_height(const Mission& mission) { return 2.7F + 1.3F * static_cast<float>(mission.tasks.size()); }

void lay_out(Missions& missions) {
  std::map<std::string, int> depths;
  for (Mission& mission : missions) {
    if (mission.node) continue;
    vec2 corner((node_width + 3) * static_cast<float>(depth_of(missions, mission, depths)), 0);
    const auto taken = [&](const Mission& other) { return covers(other, corner, node_height(mission)); };
    while (std::ranges::any_of(missions, taken)) ++corner.y;
    mission.node = corner;
  }
}

std::string add_mission(Missions& missions, vec3 position) {
  if (missions.size() == max_missions)
    throw Error(fmt::format("a scene may have up to {} missions", max_missions));
  Mission mission{.tasks = {{.position = position}}};
  for (size_t number = missions.size() + 1;
       mission.name.empty() || find_mission(missions, mission.name) != nullptr; ++number) {
    mission.name = fmt::format("mission_{}", number);
  }
  missions.push_back(std::move(mission));
  lay_out(missions);
  return missions.back().name;
}

void remove_mission(Missions& missions, const std::string& name) {
  std::vector<std::string> waiting;
  for (const Mission& mission : missions) {
    if (std::ranges::count(mission.after, name) > 0) waiting.push_back(mission.name);
  }
  if (!waiting.empty()) {
    throw Error(
        fmt::format("{} would be left waiting for nothing; remove the links from {} before the mission",
                    fmt::join(waiting, " and "), name));
  }
  std::erase_if(missions, [gone = name](const Mission& mission) { return mission.name == gone; });
}

void rename_mission(Missions& missions, const std::string& name, const std::string& new_name) {
  if (new_name == name) return;
  if (new_name.empty()) throw Error("a mission needs a name");
  if (find_mission(missions, new_name) != nullptr)
    throw Error(fmt::format("another mission is named {}", new_name));
  const std::string old_name = std::exchange(mission_named(missions, name).name, new_name);
  for (Mission& mission : missions) std::ranges::replace(mission.after, old_name, new_name);
}

void link_missions(Missions& missions, const std::string& earlier, const std::string& later) {
  if (const auto fault = link_fault(missions, earlier, later)) throw Error(*fault);
  mission_named(missions, later).after.push_back(earlier);
}

void unlink_missions(Missions& missions, const std::string& earlier, const std::string& later) {
  std::erase(mission_named(missions, later).after, std::string(earlier));
}

void add_task(Mission& mission, vec3 position) {
  if (mission.tasks.size() == max_tasks)
    throw Error(fmt::format("a mission may have up to {} tasks", max_tasks));
  mission.tasks.push_back({.position = position});
}

void remove_task(Mission& mission, size_t index) {
  if (mission.tasks.size() == 1) throw Error("a mission needs at least one task");
  mission.tasks.erase(mission.tasks.begin() + static_cast<std::ptrdiff_t>(index));
}

void retype_task(Task& task, Task::Type type, const TaskTargets& targets, vec3 position) {
  if (type == task.type) return;
  Task changed{.type = type, .text = task.text};
  if (type == Task::Type::Reach) {
    changed.position = position;
  } else if (type != Task::Type::StayUnseen) {
    const std::vector<std::string>& names = targets.of(type);
    if (names.empty()) {
      throw Error(
          fmt::format("this scene has nothing to {}", type == Task::Type::Collect ? "collect" : "use"));
    }
    changed.target = names.front();
  }
  task = changed;
}

}  // namespace grotto::play
