#pragma once

#include <set>
#include <string>

#include "base/state_machine.h"
#include "play/body.h"
#include "scene/puppet.h"

namespace grotto::play {

class Game;

// The character. Its own states are "run" (on the ground, moving or not) and "fall" (in the air); a mechanic
// adds more, and moves `body` itself while in them. The state's name is also a stance of the creature.
class Player {
 public:
  explicit Player(Game& game);
  void read(const Json& json);
  void step();
  // Poses the puppet, once the mechanics have had their step.
  void show();

  // Where the keys or stick point, level and in the world; up to 1 long.
  vec3 wish() const;
  // Eases the level velocity toward `velocity`, and turns to face it.
  void steer(vec3 velocity, float acceleration);
  // Throws it into the air, from any state but "swim".
  void knock(vec3 velocity);
  // Takes a share of its health and knocks it away. At none it goes back to the checkpoint.
  void hurt(vec3 from, float amount);
  void respawn();
  vec3 position() const { return body.position; }  // of its feet
  vec3 chest() const { return body.position + vec3(0, 1.1F, 0); }

  Body body;
  StateMachine<std::string> states{"fall"};
  Puppet& puppet;
  vec3 checkpoint{0};
  float speed = 4.2F;
  float jump_height = 1.15F;
  float& health;        // the signal "health", from 0 to 1
  bool hidden = false;  // from guards and creatures

 private:
  void run();
  void fall();
  bool jump();

  Game& game_;
  double jump_asked_ = -1, left_ground_ = -1, hurt_at_ = -10;
  std::set<std::string> known_states_;
  vec3 gaze_{0, 0, 1};
};

}  // namespace grotto::play
