#pragma once

#include <map>

#include "play/mission.h"

namespace grotto::play {

// How far the player has got. The game tells it what happens.
class MissionTracker {
 public:
  enum class State { Waiting, Active, Done, Failed };

  struct TaskProgress {
    float amount = 0;  // times, things or seconds
    bool done = false;
  };

  struct Progress {
    State state = State::Waiting;
    float age = 0;  // seconds in this state
    std::vector<TaskProgress> tasks;
  };

  explicit MissionTracker(Missions missions = {});

  // These count even before their mission begins, so that no order of play is a dead end.
  void interacted(const std::string& target) { ++interactions_[target]; }
  void collected(const std::string& target) { ++collected_[target]; }
  void step(float seconds, vec3 player, bool seen);

  // There are missions, and all that are not optional are done.
  bool complete() const;
  // One that is not optional has failed.
  bool failed() const;
  bool done(const std::string& name) const { return state_of(name) == State::Done; }
  const Missions& missions() const { return missions_; }
  // One for each mission.
  const std::vector<Progress>& progress() const { return progress_; }
  // The unfinished tasks of the missions under way.
  template <class Visit>
  void for_each_open_task(Visit visit) const {
    for (size_t i = 0; i < missions_.size(); ++i) {
      for (size_t task = 0; progress_[i].state == State::Active && task < missions_[i].tasks.size(); ++task) {
        if (!progress_[i].tasks[task].done) visit(missions_[i].tasks[task]);
      }
    }
  }

 private:
  void advance(const Task& task, TaskProgress& progress, float seconds, vec3 player, bool seen);
  State next_state(size_t index, bool seen) const;
  bool work_remains() const;
  State state_of(const std::string& name) const;

  Missions missions_;
  std::vector<Progress> progress_;
  std::map<std::string, int> interactions_, collected_;
};

}  // namespace grotto::play
