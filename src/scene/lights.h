#pragma once

#include "scene/ground.h"
#include "scene/world.h"

namespace grotto {

// A light as a scene gives it, and its settings once it has them.
class LightSource {
 public:
  explicit LightSource(const Json& json);

  const std::string& name() const { return name_; }
  const Json& json() const { return json_; }
  const Footing& footing() const { return footing_; }
  vec3 position() const { return light_.position; }

  // Adds lights.NAME.*, which `at` then follows.
  void add_settings(Settings& settings);
  bool changes() const { return flicker_ > 0 || settings_.position != nullptr; }
  // As placed by `frame`. `seed` makes copies flicker apart.
  Light at(double time, const Transform& frame, uint32_t seed) const;

 private:
  Json json_;
  std::string name_;
  Footing footing_;
  Light light_;  // its colour is not yet scaled
  float intensity_ = 10;
  float flicker_ = 0;
  float flicker_rate_ = 8;
  struct {
    const Setting *position, *direction, *color, *intensity, *range;
  } settings_{};
};

}  // namespace grotto
