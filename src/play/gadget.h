#pragma once

#include "play/guard.h"

namespace grotto::play {

// A tool with a key and a time to recharge. Its action's name is also a signal, and a target for missions.
class Gadget : public Mechanic {
 public:
  void start() override { guards_ = game_.find_all<Guard>(); }
  void step() final;

 protected:
  Gadget(Game& game, Action action, std::string label);
  // Reads "range", "seconds" and "recharge" over the defaults, and refuses any other key that is left.
  void finish_reading(Fields& fields);
  // Returns whether it went off, and so must recharge.
  virtual bool use() = 0;
  virtual void update() = 0;

  bool active() const { return age_ < seconds_; }
  void count_for_missions() { game_.missions.interacted(name_); }
  void tell(std::string notice) { game_.announce(std::move(notice), 1.5F); }
  // The guard in plain view, within range and `degrees` of a direction, that is nearest to that direction.
  Guard* aimed_at(vec3 from, vec3 direction, float degrees) const;

  Game& game_;
  std::vector<Guard*> guards_;
  float range_ = 10, seconds_ = 6, recharge_ = 6;
  float age_ = 1e6F;  // seconds since it went off
  float& signal_;

 private:
  Action action_;
  std::string name_, label_;
  const float& inhibited_;
};

}  // namespace grotto::play
