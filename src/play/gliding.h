#pragma once

#include "play/game.h"

namespace grotto::play {

// A column of rising air, from a vent or over a fire.
struct Updraft {
  vec3 position{0};  // of its foot
  float radius = 2;
  float height = 8;
  float speed = 4;

  // Reads all but the position.
  void read(Fields& fields);
  // How much of it there is at a point, from 0 to 1.
  float strength_at(vec3 point) const;
};

// The player's state "glide".
class Gliding : public Mechanic {
 public:
  Gliding(Game& game, const Json& json);
  void step() override;

  // It blows while `strength` is above 0, which must outlive this.
  void add_updraft(const Updraft& updraft, const float* strength = nullptr);

 private:
  // The speed of the air's climb.
  float lift_at(vec3 point) const;
  void glide();

  Game& game_;
  Player& player_;
  float speed_ = 4.6F;
  float sink_ = 1.1F;
  std::vector<std::pair<Updraft, const float*>> updrafts_;
};

}  // namespace grotto::play
