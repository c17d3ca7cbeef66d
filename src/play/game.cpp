#include "play/game.h"

#include <utility>

#include "play/mechanics.h"

namespace grotto::play {

Game::Game(World& played) : world(played), stage(played, collisions), player(*this) {
  add_mechanics(*this);
  for (const auto& mechanic : mechanics_) mechanic->start();
  // One step with no input, so that even the first frame has everything in its place.
  play_step();
  stage.step(0);
  stage.show(1);
}

void Game::step(const Input& next) {
  last_input_ = std::exchange(input_, next);
  ++steps_;
  play_step();
}

void Game::play_step() {
  hud = {};
  seen = offered_ = false;
  interest_.reset();
  stage.step(time());
  camera.turn(input_.look);
  player.step();
  for (const auto& mechanic : mechanics_) mechanic->step();
  missions.step(step_seconds, player.position(), seen);
  mark_places();
  if (time() < announced_until_) hud.notice = announcement_;
  player.show();
  camera.follow(player.position(), player.body.velocity, collisions);
}

void Game::mark_places() {
  hud.player = player.position();
  missions.for_each_open_task([&](const Task& task) {
    if (task.type == Task::Type::Reach) hud.markers.push_back({Hud::Marker::Kind::Goal, task.position});
  });
}

void Game::mark(const std::string& target, vec3 position) {
  attract(position);
  missions.for_each_open_task([&](const Task& task) {
    if (task.target == target) hud.markers.push_back({Hud::Marker::Kind::Goal, position});
  });
}

bool Game::offer(const std::string& name, vec3 position, const std::string& prompt, float reach) {
  mark(name, position);
  if (offered_ || glm::distance(position, player.chest()) > reach) return false;
  offered_ = true;
  hud.prompts.push_back({"interact", prompt});
  if (pressed(Action::Interact)) missions.interacted(name);
  return pressed(Action::Interact);
}

void Game::attract(vec3 position, float reach) {
  const float distance = glm::distance(position, player.chest());
  const bool ahead = glm::dot(position - player.position(), player.body.forward()) > -0.3F * distance;
  if (distance > reach || !ahead || (interest_ && distance >= glm::distance(*interest_, player.chest())))
    return;
  interest_ = position;
}

void Game::announce(std::string text, float seconds) {
  announcement_ = std::move(text);
  announced_until_ = time() + seconds;
}

}  // namespace grotto::play
