#pragma once

#include <deque>

#include "play/game.h"
#include "play/light_test.h"
#include "play/slide.h"

namespace grotto::play {

// Sinking into shadow, and sliding through it. It adds the player's state "merged".
class Merging : public Mechanic {
 public:
  Merging(Game& game, const Json& json);
  void step() override;

  const LightTest& light_test() const { return *light_test_; }
  // While merged.
  const Hit& surface() const { return slide_.surface(); }

 private:
  bool merged() const { return game_.player.states.is("merged"); }
  const char* obstacle() const;
  void stand();
  void sink();
  void glide();
  void drift_with_shadow();
  void emerge(const char* why);
  vec3 standing_room() const;
  void show();
  void show_rays() const;

  Game& game_;
  float speed_ = 5, seconds_ = 8, recovery_ = 3;
  std::optional<LightTest> light_test_;
  Puppet* pool_ = nullptr;
  float &depth_, &stamina_, &lit_, &inhibited_;

  Slide slide_;
  Hit tested_;  // the point that `rays_` go to
  std::vector<LightRay> rays_;
  std::deque<Hit> trail_;  // latest first
  float exposed_ = 0;      // seconds in the light
  bool rays_shown_ = false;
};

}  // namespace grotto::play
