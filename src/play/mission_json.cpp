#include <fmt/format.h>

#include <algorithm>

#include "play/mission.h"

namespace grotto::play {
namespace {

Task read_task(const Json& json, const TaskTargets& targets) {
  Task task;
  Fields fields(json, "task");
  task.type = static_cast<Task::Type>(fields.require_type("task type", task_type_names()));
  fields.get({"text", "What the HUD calls it"}, task.text);
  if (task.type == Task::Type::Reach) {
    task.position = fields.require({"position", "The place to reach", "vec3"}).vector(3);
    fields.get({"radius", "Metres from it that count"}, task.radius, task_radii);
  } else if (task.type == Task::Type::StayUnseen) {
    fields.get({"seconds", "How long; 0 is for the whole mission"}, task.seconds, task_seconds);
  } else {
    const bool collects = task.type == Task::Type::Collect;
    const std::vector<std::string>& names = targets.of(task.type);
    task.target =
        names[fields
                  .require({"target", "The name of a usable thing or gadget, or a kind of pickup", "string"})
                  .choice(collects ? "thing to collect" : "thing to use", names)];
    fields.get({"count", "How many times"}, task.count, task_counts);
  }
  fields.finish();
  return task;
}

// All but its links, which need the other missions.
Mission read_mission(const Json& json, const TaskTargets& targets) {
  Mission mission{.name = json.key()};
  if (mission.name.empty()) json.fail("a mission needs a name");
  Fields fields(json, "mission");
  fields.get({"title", "Its heading on the HUD"}, mission.title);
  fields.get({"hint", "Advice under its tasks"}, mission.hint);
  fields.get({"optional", "The game can be won without it"}, mission.optional);
  fields.take({"after", "Missions that must be done first", "string+"});
  if (vec2 node; fields.get({"node", "Its place in the editor"}, node, {-1e4, 1e4})) mission.node = node;
  const std::vector<Json> tasks = fields.items({"tasks", "Done in any order", "task"});
  fields.finish();
  if (tasks.empty() || tasks.size() > max_tasks) {
    json.fail(fmt::format("a mission needs 1 to {} tasks, but this has {}", max_tasks, tasks.size()));
  }
  for (const Json& task : tasks) mission.tasks.push_back(read_task(task, targets));
  return mission;
}

std::string format_task(const Task& task) {
  const Task plain;
  std::string text = R"({"type": )" + json_quote(task_type_names()[static_cast<size_t>(task.type)]);
  if (task.type == Task::Type::Reach) {
    text += fmt::format(R"(, "position": [{}, {}, {}])", task.position.x, task.position.y, task.position.z);
    if (task.radius != plain.radius) text += fmt::format(R"(, "radius": {})", task.radius);
  } else if (task.type == Task::Type::StayUnseen) {
    if (task.seconds != plain.seconds) text += fmt::format(R"(, "seconds": {})", task.seconds);
  } else {
    text += R"(, "target": )" + json_quote(task.target);
    if (task.count != plain.count) text += fmt::format(R"(, "count": {})", task.count);
  }
  if (!task.text.empty()) text += R"(, "text": )" + json_quote(task.text);
  return text + "}";
}

template <class Item, class Format>
std::string joined(const std::vector<Item>& items, Format format) {
  std::vector<std::string> texts(items.size());
  std::ranges::transform(items, texts.begin(), format);
  return fmt::format("{}", fmt::join(texts, ", "));
}

std::string format_mission(const Mission& mission) {
  std::string text = json_quote(mission.name) + ": {";
  if (!mission.title.empty()) text += fmt::format(R"("title": {}, )", json_quote(mission.title));
  if (!mission.hint.empty()) text += fmt::format(R"("hint": {}, )", json_quote(mission.hint));
  const std::string links = joined(mission.after, json_quote);
  if (!links.empty()) text += R"("after": )" + (mission.after.size() == 1 ? links : "[" + links + "]") + ", ";
  if (mission.optional) text += R"("optional": true, )";
  if (mission.node) text += fmt::format(R"("node": [{}, {}], )", mission.node->x, mission.node->y);
  return text + fmt::format(R"("tasks": [{}]}})", joined(mission.tasks, format_task));
}

}  // namespace

Missions read_missions(const Json& json, const TaskTargets& targets) {
  const std::vector<Json> members = json.members();
  if (members.size() > max_missions)
    json.fail(fmt::format("a scene may have up to {} missions", max_missions));
  Missions missions;
  missions.reserve(members.size());
  for (const Json& member : members) missions.push_back(read_mission(member, targets));
  for (size_t i = 0; i < members.size(); ++i) {
    for (const Json& link : one_or_many(members[i].find("after"))) {
      if (const auto fault = link_fault(missions, link.string(), missions[i].name)) link.fail(*fault);
      missions[i].after.push_back(link.string());
    }
  }
  return missions;
}

std::string format_missions(const Missions& missions) { return "{" + joined(missions, format_mission) + "}"; }

}  // namespace grotto::play
