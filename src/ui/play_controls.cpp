#include "ui/play_controls.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

namespace grotto::ui {
namespace {

using play::Action;
using play::Input;

constexpr float mouse_turn = 0.14F * Input::look_units;  // for each pixel
constexpr int arrow_turn = 2 * Input::look_units;        // in each step

bool pad_in_use = false;

int key_bound_to(Action action) {
  const char key = play::binding_of(action).key;
  return key == 0 ? GLFW_KEY_LEFT_SHIFT : key;
}

play::Pad first_pad() {
  play::Pad pad;
  GLFWgamepadstate state{};
  for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
    if (glfwGetGamepadState(joystick, &state) == GLFW_FALSE) continue;
    pad.left = {state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
    pad.right = {state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]};
    std::ranges::copy(state.buttons, pad.buttons.begin());
    break;
  }
  return pad;
}

}  // namespace

bool PlayControls::poll(const Window& window) {
  const play::Pad pad = first_pad();
  held_ = play::input_of(pad);
  const std::vector<int>& pressed = window.events().keys;
  pad_in_use = held_ != Input{} || (pad_in_use && pressed.empty());

  const auto axis = [&](int less, int more) { return int{window.held(more)} - int{window.held(less)}; };
  const ivec2 keys(axis(GLFW_KEY_A, GLFW_KEY_D), axis(GLFW_KEY_S, GLFW_KEY_W));
  if (keys != ivec2(0)) held_.move = keys * Input::full_move;
  held_.look += arrow_turn * ivec2(axis(GLFW_KEY_LEFT, GLFW_KEY_RIGHT), axis(GLFW_KEY_DOWN, GLFW_KEY_UP));
  for (size_t i = 0; i < play::action_names.size(); ++i) {
    const auto action = static_cast<Action>(i);
    if (window.held(key_bound_to(action))) held_.hold(action);
    if (std::ranges::count(pressed, key_bound_to(action)) > 0) tapped_ |= Input().hold(action).actions;
  }
  if (pointer_) turned_ += (window.pointer() - *pointer_) * vec2(mouse_turn, -mouse_turn);
  pointer_ = window.pointer();

  const bool start = pad.holds(play::Pad::Button::Start);
  return !std::exchange(start_held_, start) && start;
}

Input PlayControls::take() {
  Input input = held_;
  input.actions |= std::exchange(tapped_, 0);
  input.look = glm::clamp(input.look + ivec2(turned_), -Input::max_look, Input::max_look);
  turned_ -= glm::trunc(turned_);
  return input;
}

void PlayControls::clear() {
  tapped_ = 0;
  turned_ = vec2(0);
  pointer_.reset();
}

std::string with_keys(const std::string& text) { return play::name_keys(text, pad_in_use); }

}  // namespace grotto::ui
