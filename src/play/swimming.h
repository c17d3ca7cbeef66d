#pragma once

#include "play/game.h"

namespace grotto::play {

// The scene's water, and the player's state "swim".
class Swimming : public Mechanic {
 public:
  Swimming(Game& game, const Json& json);
  void step() override;

  // Metres under the surface; negative in the air.
  float depth_at(vec3 point) const;

 private:
  void swim();
  bool at_bank() const;
  void breathe();

  Game& game_;
  Player& player_;
  const Setting *level_ = nullptr, *enabled_ = nullptr, *center_ = nullptr, *size_ = nullptr;
  float breath_seconds_ = 20;
  float& breath_;
  float& diving_;
  bool dived_ = false;
};

bool under_water(const Game& game, vec3 point);

}  // namespace grotto::play
