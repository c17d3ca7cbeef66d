#include "play/bindings.h"

#include <algorithm>

#include "play/body.h"

namespace grotto::play {
namespace {

using Button = Pad::Button;

constexpr float dead_zone = 0.2F;
constexpr float stick_turn_rate = 190;  // degrees a second

// In the order of Action.
constexpr std::array<Binding, action_names.size()> bindings{{
    {' ', Button::A, "Space", "A"},
    {'C', Button::B, "C", "B"},
    {0, Button::LB, "Shift", "LB"},
    {'E', Button::X, "E", "X"},
    {'Q', Button::RB, "Q", "RB"},
    {'1', Button::Up, "1", "Up"},
    {'2', Button::Right, "2", "Right"},
    {'3', Button::Down, "3", "Down"},
    {'4', Button::Left, "4", "Left"},
    {'V', Button::Y, "V", "Y"},
}};

// With Y up, and rising from nothing at the edge of the dead zone.
vec2 tilt_of(vec2 stick) {
  const float size = glm::length(stick);
  if (size <= dead_zone) return vec2(0);
  return stick * vec2(1, -1) / size * std::min((size - dead_zone) / (1 - dead_zone), 1.0F);
}

}  // namespace

const Binding& binding_of(Action action) { return bindings[static_cast<size_t>(action)]; }

Input input_of(const Pad& pad) {
  const vec2 look = tilt_of(pad.right);
  // Squaring the tilt makes small turns easy.
  Input input{
      ivec2(glm::round(tilt_of(pad.left) * float{Input::full_move})),
      ivec2(glm::round(look * glm::length(look) * (stick_turn_rate * step_seconds * Input::look_units)))};
  for (size_t action = 0; action < bindings.size(); ++action) {
    if (pad.holds(bindings[action].button)) input.hold(static_cast<Action>(action));
  }
  return input;
}

std::string name_keys(std::string text, bool for_pad) {
  for (size_t action = 0; action < bindings.size(); ++action) {
    const std::string slot = "{" + std::string(action_names[action]) + "}";
    for (size_t at = text.find(slot); at != std::string::npos; at = text.find(slot))
      text.replace(at, slot.size(), for_pad ? bindings[action].button_name : bindings[action].key_name);
  }
  return text;
}

}  // namespace grotto::play
