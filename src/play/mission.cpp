#include "play/mission.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace grotto::play {
namespace {

// Extends `chain` through what its last mission waits for, until it comes to `goal`.
bool find_chain(const Missions& missions, const std::string& goal, std::vector<std::string>& chain,
                std::set<std::string>& tried) {
  if (chain.back() == goal) return true;
  const Mission* last = find_mission(missions, chain.back());
  if (last == nullptr || !tried.insert(last->name).second) return false;
  for (const std::string& earlier : last->after) {
    chain.push_back(earlier);
    if (find_chain(missions, goal, chain, tried)) return true;
    chain.pop_back();
  }
  return false;
}

}  // namespace

const std::vector<std::string>& task_type_names() {
  static const std::vector<std::string> names{"reach", "interact", "collect", "stay_unseen"};
  return names;
}

std::string Task::wording() const {
  if (!text.empty()) return text;
  std::string thing = target;
  std::ranges::replace(thing, '_', ' ');
  if (type == Type::Reach) return "Reach the marker";
  if (type == Type::Interact) return "Use the " + thing;
  if (type == Type::Collect) return "Find the " + thing;
  return "Stay unseen";
}

const Mission* find_mission(const Missions& missions, const std::string& name) {
  const auto found = std::ranges::find(missions, name, &Mission::name);
  return found == missions.end() ? nullptr : &*found;
}

std::optional<std::string> link_fault(const Missions& missions, const std::string& earlier,
                                      const std::string& later) {
  for (const std::string& name : {earlier, later}) {
    if (find_mission(missions, name) != nullptr) continue;
    std::vector<std::string> names(missions.size());
    std::ranges::transform(missions, names.begin(), &Mission::name);
    return "this link leads nowhere: " + unknown_name("mission", name, names);
  }
  std::vector<std::string> chain{earlier};
  if (std::set<std::string> tried; find_chain(missions, later, chain, tried)) {
    return fmt::format("missions would form a cycle: {} after {}", later, fmt::join(chain, " after "));
  }
  const std::vector<std::string>& links = find_mission(missions, later)->after;
  if (std::ranges::count(links, earlier) > 0) return fmt::format("{} already waits for {}", later, earlier);
  if (links.size() == max_links) return fmt::format("a mission may wait for up to {} others", max_links);
  return std::nullopt;
}

}  // namespace grotto::play
