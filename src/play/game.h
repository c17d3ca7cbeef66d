#pragma once

#include <memory>

#include "play/camera.h"
#include "play/hud.h"
#include "play/mission_tracker.h"
#include "play/player.h"
#include "play/signals.h"
#include "play/stage.h"

namespace grotto::play {

// One rule of play, with its state. mechanics.cpp lists the keys of "play" that make them.
class Mechanic {
 public:
  virtual ~Mechanic() = default;
  // Once every key is read: the time to find the signals that others add.
  virtual void start() {}
  // After the player has moved, and in the order that they were made.
  virtual void step() = 0;
};

// A scene being played. Its state is a function of the scene and the inputs of each step.
class Game {
 public:
  // The world must have been loaded for play. Throws an Error for a bad "play" key.
  explicit Game(World& played);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  void step(const Input& next);
  uint32_t steps() const { return steps_; }
  double time() const { return static_cast<double>(steps_) / steps_per_second; }

  const Input& input() const { return input_; }
  bool held(Action action) const { return input_.holds(action); }
  bool pressed(Action action) const { return held(action) && !last_input_.holds(action); }

  // Call it each step that something can be used. Within reach it shows the prompt, and on a press it tells
  // the missions and returns true. The first offer of a step wins.
  bool offer(const std::string& name, vec3 position, const std::string& prompt, float reach = 1.8F);
  // Draws the player's eye, and shows a marker if a task is waiting for this target.
  void mark(const std::string& target, vec3 position);
  // Shows a notice for a while. In any of the HUD's text, "{jump}" stands for that action's key.
  void announce(std::string text, float seconds = 3);
  // Call it each step for whatever is worth a look; the player turns its head to the nearest.
  void attract(vec3 position, float reach = 7);
  std::optional<vec3> interest() const { return interest_; }

  template <class Kind, class... Arguments>
  Kind& add(Arguments&&... arguments) {
    auto mechanic = std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...);
    Kind& added = *mechanic;
    mechanics_.push_back(std::move(mechanic));
    return added;
  }
  // The first mechanic of a kind, or null.
  template <class Kind>
  Kind* find() const {
    for (const auto& mechanic : mechanics_) {
      if (auto* found = dynamic_cast<Kind*>(mechanic.get())) return found;
    }
    return nullptr;
  }
  template <class Kind>
  std::vector<Kind*> find_all() const {
    std::vector<Kind*> all;
    for (const auto& mechanic : mechanics_) {
      if (auto* found = dynamic_cast<Kind*>(mechanic.get())) all.push_back(found);
    }
    return all;
  }

  World& world;
  Collisions collisions;
  Stage stage;
  Signals signals;
  Player player;
  PlayCamera camera;
  TaskTargets targets;  // mechanics add the names that they report to the missions
  MissionTracker missions;
  Hud hud;            // cleared before each step
  bool seen = false;  // by a guard, in this step

 private:
  void play_step();
  void mark_places();

  std::vector<std::unique_ptr<Mechanic>> mechanics_;
  Input input_, last_input_;
  uint32_t steps_ = 0;
  std::optional<vec3> interest_;
  bool offered_ = false;
  std::string announcement_;
  double announced_until_ = 0;
};

}  // namespace grotto::play
