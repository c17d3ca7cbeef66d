#pragma once

#include "scene/effect_settings.h"

namespace grotto {

// Keyed values of one setting over time.
class Track {
 public:
  Track(const Json& json, EffectSettings& settings);

  const Setting& setting() const { return *setting_; }
  Value at(double time) const;

 private:
  enum class Ease { Linear, Smooth, Step };
  struct Key {
    double time = 0;
    Value value;
  };

  Key read_key(const Json& json, EffectSettings& settings) const;
  Value last_firing(size_t passed, double loop_start) const;

  const Setting* setting_ = nullptr;
  std::vector<Key> keys_;
  double loop_ = 0;
  Ease ease_ = Ease::Linear;
};

// Reads a value, where an object's rotation or scale may be one number as it may be in the object.
Value read_setting_value(const Param& param, const Json& json, EffectSettings& settings);

}  // namespace grotto
