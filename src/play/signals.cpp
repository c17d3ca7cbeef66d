#include "play/signals.h"

#include <algorithm>

#include "play/body.h"
#include "scene/scene_file.h"

namespace grotto::play {

const float& Signals::at(const Json& name) const {
  const auto found = values_.find(name.string());
  if (found == values_.end()) name.fail(unknown_name("signal", name.string(), keys_of(values_)));
  return found->second;
}

Condition::Condition(Fields& fields)
    : needs_(one_or_many(fields.take({"needs", "Signals that must be above 0", "string+"}))),
      unless_(one_or_many(fields.take({"unless", "Signals that must be 0", "string+"}))) {}

void Condition::start(const Signals& signals) {
  for (const Json& name : needs_) terms_.emplace_back(&signals.at(name), true);
  for (const Json& name : unless_) terms_.emplace_back(&signals.at(name), false);
}

bool Condition::holds() const {
  return std::ranges::all_of(terms_, [](const auto& term) { return (*term.first > 0) == term.second; });
}

float ease_signal(float signal, bool on, float seconds) {
  return approach(signal, on ? 1 : 0, step_seconds / std::max(seconds, step_seconds));
}

}  // namespace grotto::play
