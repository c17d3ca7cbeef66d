#include "play/mission_tracker.h"

#include <algorithm>

namespace grotto::play {
namespace {

bool only_vigils(const Mission& mission) { return std::ranges::all_of(mission.tasks, &Task::is_vigil); }

}  // namespace

MissionTracker::MissionTracker(Missions missions) : missions_(std::move(missions)) {
  for (const Mission& mission : missions_) {
    progress_.push_back({.state = mission.after.empty() ? State::Active : State::Waiting,
                         .tasks = std::vector<TaskProgress>(mission.tasks.size())});
  }
}

void MissionTracker::advance(const Task& task, TaskProgress& progress, float seconds, vec3 player,
                             bool seen) {
  if (progress.done) return;
  if (task.type == Task::Type::Reach) {
    progress.done = distance(player, task.position) <= task.radius;
  } else if (task.type == Task::Type::StayUnseen) {
    progress.amount = seen ? 0 : progress.amount + seconds;
    progress.done = !task.is_vigil() && progress.amount >= task.seconds;
  } else {
    const int times = (task.type == Task::Type::Collect ? collected_ : interactions_)[task.target];
    progress.amount = static_cast<float>(std::min(times, task.count));
    progress.done = times >= task.count;
  }
}

// Whether a required mission that has more to do than stay unseen is under way.
bool MissionTracker::work_remains() const {
  for (size_t i = 0; i < missions_.size(); ++i) {
    const Mission& mission = missions_[i];
    if (mission.optional || only_vigils(mission)) continue;
    const bool begins = progress_[i].state == State::Waiting && next_state(i, false) == State::Active;
    if (begins || progress_[i].state == State::Active) return true;
  }
  return false;
}

MissionTracker::State MissionTracker::next_state(size_t index, bool seen) const {
  const Mission& mission = missions_[index];
  const Progress& progress = progress_[index];
  if (progress.state == State::Waiting) {
    const auto is = [&](State state) {
      return [=, this](const std::string& name) { return state_of(name) == state; };
    };
    if (std::ranges::any_of(mission.after, is(State::Failed))) return State::Failed;
    return std::ranges::all_of(mission.after, is(State::Done)) ? State::Active : State::Waiting;
  }
  if (progress.state != State::Active) return progress.state;
  if (seen && std::ranges::any_of(mission.tasks, &Task::is_vigil)) return State::Failed;
  for (size_t i = 0; i < mission.tasks.size(); ++i) {
    if (!mission.tasks[i].is_vigil() && !progress.tasks[i].done) return State::Active;
  }
  return only_vigils(mission) && work_remains() ? State::Active : State::Done;
}

void MissionTracker::step(float seconds, vec3 player, bool seen) {
  // Those that only keep watch go last, so as to end in the same step as the work that they watch over.
  for (const bool watching : {false, true}) {
    for (size_t i = 0; i < missions_.size(); ++i) {
      if (only_vigils(missions_[i]) != watching) continue;
      Progress& progress = progress_[i];
      for (size_t task = 0; progress.state == State::Active && task < progress.tasks.size(); ++task) {
        advance(missions_[i].tasks[task], progress.tasks[task], seconds, player, seen);
      }
      const State next = next_state(i, seen);
      progress.age = next == progress.state ? progress.age + seconds : 0;
      progress.state = next;
      for (TaskProgress& task : progress.tasks) task.done = task.done || next == State::Done;
    }
  }
}

bool MissionTracker::complete() const {
  bool any_done = false;
  for (size_t i = 0; i < missions_.size(); ++i) {
    if (!missions_[i].optional && progress_[i].state != State::Done) return false;
    any_done = any_done || progress_[i].state == State::Done;
  }
  return any_done;
}

bool MissionTracker::failed() const {
  for (size_t i = 0; i < missions_.size(); ++i) {
    if (!missions_[i].optional && progress_[i].state == State::Failed) return true;
  }
  return false;
}

MissionTracker::State MissionTracker::state_of(const std::string& name) const {
  const Mission* mission = find_mission(missions_, name);
  return mission == nullptr ? State::Waiting : progress_[mission - missions_.data()].state;
}

}  // namespace grotto::play
