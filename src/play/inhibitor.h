#pragma once

#include "play/game.h"

namespace grotto::play {

// The guards' weapon: a slow bolt that blocks the player's powers for a while. One is in flight at a time.
class Inhibitor : public Mechanic {
 public:
  Inhibitor(Game& game, const Json& json);
  void step() override;
  // Returns whether it was free to fire.
  bool fire(vec3 from, vec3 toward);

 private:
  void fly();

  Game& game_;
  Puppet* bolt_ = nullptr;
  float speed_ = 10, seconds_ = 4, damage_ = 0.34F;
  float& inhibited_;
  float flight_left_ = 0, block_left_ = 0;  // seconds
};

}  // namespace grotto::play
