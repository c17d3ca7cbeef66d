#pragma once

#include <string>

#include "play/input.h"

namespace grotto::play {

// A gamepad in the standard layout, with the buttons in GLFW's order.
struct Pad {
  enum class Button { A, B, X, Y, LB, RB, Back, Start, Guide, LeftStick, RightStick, Up, Right, Down, Left };

  vec2 left{0}, right{0};  // from -1 to 1, with Y down
  std::array<bool, 15> buttons{};

  bool holds(Button button) const { return buttons[static_cast<size_t>(button)]; }
};

struct Binding {
  char key;  // as it is on a US keyboard, or 0 for Shift
  Pad::Button button;
  std::string_view key_name, button_name;
};

const Binding& binding_of(Action action);
// What the pad asks for in one step.
Input input_of(const Pad& pad);
// Puts each action's key or button in the place of "{jump}" and the like.
std::string name_keys(std::string text, bool for_pad);

}  // namespace grotto::play
