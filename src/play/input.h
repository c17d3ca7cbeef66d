#pragma once

#include <array>
#include <string_view>

#include "base/math.h"

namespace grotto::play {

enum class Action { Jump, Dive, Sneak, Interact, Merge, Sonar, Paralyser, Binoculars, Decoy, Rays };

// As replays and prompts spell them, in the order of Action.
constexpr std::array<std::string_view, 10> action_names{
    "jump", "dive", "sneak", "interact", "merge", "sonar", "paralyser", "binoculars", "decoy", "rays"};

// What the player does in one step. It is all integers, so a replay holds it exactly.
struct Input {
  static constexpr int full_move = 100;
  static constexpr int look_units = 100;  // to a degree
  static constexpr int max_look = 180 * look_units;

  ivec2 move{0};  // right and forward
  ivec2 look{0};  // right and up
  uint32_t actions = 0;

  bool holds(Action action) const { return (actions >> static_cast<int>(action) & 1U) != 0; }
  Input& hold(Action action) {
    actions |= 1U << static_cast<int>(action);
    return *this;
  }
  bool operator==(const Input&) const = default;
};

}  // namespace grotto::play
