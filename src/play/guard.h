#pragma once

#include <algorithm>

#include "play/game.h"

namespace grotto::play {

class Inhibitor;

// Keeps to a post or a route, grows suspicious of what it sees, and then gives chase. Its states, which are
// also stances of its creature, are "patrol", "search", "alert", "return" and "paralysed".
class Guard : public Mechanic {
 public:
  Guard(Game& game, const Json& json);
  void start() override;
  void step() override;

  void paralyse(float seconds);
  // Call it each step that something draws its attention. Returns whether that has just begun to work.
  bool lure(vec3 to);
  // Shows it on the HUD through walls.
  void mark(float seconds) { marked_until_ = std::max(marked_until_, game_.time() + seconds); }

  // Whether the HUD shows it.
  bool known() const {
    return suspicion_ > 0 || game_.time() < marked_until_ || !(states_.is("patrol") || states_.is("return"));
  }

  vec3 position() const { return body_.position; }
  vec3 chest() const { return body_.position + vec3(0, 0.8F * eye_height_, 0); }
  vec3 eye() const { return body_.position + vec3(0, eye_height_, 0); }
  const StateMachine<std::string>& states() const { return states_; }

 private:
  float clarity() const;
  void watch();
  void patrol();
  void search();
  void chase();
  void go_back();
  bool walk(vec3 to, float speed);
  void venture(vec3 to, float speed, float stop_short);
  void show();

  Game& game_;
  Puppet* puppet_ = nullptr;
  const PointSet* route_ = nullptr;
  Inhibitor* weapon_ = nullptr;
  float speed_ = 1.1F, sight_ = 9, angle_ = 35, sweep_ = 0, eye_height_ = 2.1F;
  const float* lit_ = nullptr;

  StateMachine<std::string> states_{"patrol"};
  Body body_;
  float post_heading_ = 0;
  float along_ = 0;  // metres of the route, there and back
  float suspicion_ = 0;
  vec3 spot_{0};             // what it is looking into
  float spot_age_ = 0;       // seconds since it had reason to
  std::vector<vec3> trail_;  // the way back
  float paralysis_ = 0;      // seconds
  double marked_until_ = 0, lured_at_ = -1, next_shot_ = 0;
};

}  // namespace grotto::play
