#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.h"

namespace grotto::play {

constexpr size_t max_missions = 256;
constexpr size_t max_tasks = 32;  // of one mission
constexpr size_t max_links = 16;  // missions that one waits for
constexpr Range task_radii{0.1, 1000}, task_counts{1, 1000}, task_seconds{0, 3600};

struct Task {
  enum class Type { Reach, Interact, Collect, StayUnseen };

  Type type = Type::Reach;
  std::string text;    // for the HUD; empty words it from the rest
  vec3 position{0};    // Reach
  float radius = 1.5;  // Reach
  std::string target;  // Interact and Collect
  int count = 1;       // Interact and Collect
  float seconds = 0;   // StayUnseen; 0 is for as long as the mission lasts

  // Holds from the start of its mission, and breaks for good.
  bool is_vigil() const { return type == Type::StayUnseen && seconds == 0; }
  std::string wording() const;
  bool operator==(const Task&) const = default;
};

// In the order of Task::Type.
const std::vector<std::string>& task_type_names();

struct Mission {
  std::string name;
  std::string title;
  std::string hint;
  std::vector<std::string> after;  // it begins when all of these are done
  bool optional = false;
  std::vector<Task> tasks;
  std::optional<vec2> node;  // its place in the editor

  const std::string& heading() const { return title.empty() ? name : title; }
  bool operator==(const Mission&) const = default;
};

using Missions = std::vector<Mission>;

// The names that a scene's game reports, which are all that tasks may wait for.
struct TaskTargets {
  std::vector<std::string> interact, collect;

  const std::vector<std::string>& of(Task::Type type) const {
    return type == Task::Type::Collect ? collect : interact;
  }
};

// Reads an object of name → mission, and refuses cycles and links to nothing.
Missions read_missions(const Json& json, const TaskTargets& targets);
// JSON that `read_missions` takes back.
std::string format_missions(const Missions& missions);

const Mission* find_mission(const Missions& missions, const std::string& name);
// Why `later` cannot also wait for `earlier`; nothing if it can.
std::optional<std::string> link_fault(const Missions& missions, const std::string& earlier,
                                      const std::string& later);

}  // namespace grotto::play
