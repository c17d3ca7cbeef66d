#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/settings.h"

namespace grotto::play {

// Named numbers, mostly from 0 to 1, by which mechanics tell each other and the missions what has happened.
// The scene's "drives" turn them into settings, so that no mechanic knows an effect by name.
class Signals {
 public:
  // Makes it, at 0, unless it is there already. The reference lasts.
  float& add(const std::string& name) { return values_[name]; }
  // Throws an Error with the nearest name. Call it no sooner than Mechanic::start.
  const float& at(const Json& name) const;
  const std::map<std::string, float>& all() const { return values_; }

 private:
  std::map<std::string, float> values_;
};

// The keys "needs" and "unless": signals that must all be above 0, and signals that must all be 0.
class Condition {
 public:
  explicit Condition(Fields& fields);
  void start(const Signals& signals);
  bool holds() const;

 private:
  std::vector<Json> needs_, unless_;
  std::vector<std::pair<const float*, bool>> terms_;
};

// One step of a signal that takes `seconds` between 0 and 1.
float ease_signal(float signal, bool on, float seconds);

}  // namespace grotto::play
