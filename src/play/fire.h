#pragma once

#include "play/game.h"

namespace grotto::play {

// The player's torch. Its signal, "torch", is the share of it that is left.
class Torch : public Mechanic {
 public:
  Torch(Game& game, const Json& json);
  void step() override;

  bool burning() const { return fuel_ > 0; }
  void light() { fuel_ = 1; }

 private:
  Game& game_;
  float& fuel_;
  float seconds_ = 45;
};

// All that burns, as a creature feels it.
struct Heat {
  float amount = 0;  // 1 at the flame of a torch
  vec3 away{0};      // a unit vector, unless there is none
};

Heat heat_at(const Game& game, vec3 point);

}  // namespace grotto::play
