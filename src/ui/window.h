#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/math.h"

struct GLFWwindow;

namespace grotto::ui {

// Added to the code of a key that was pressed with Ctrl.
constexpr int with_control = 1 << 16, with_shift = 1 << 17;

// What the user did since the last frame. What went to a text field is in `text_keys` alone.
struct Events {
  std::vector<int> keys;  // GLFW's codes
  std::vector<int> text_keys;
  std::vector<int> shortcuts;  // the keys pressed with Ctrl, again, with their modifiers
  std::string typed;           // ASCII, in the user's keyboard layout
  std::vector<Path> dropped;

  // In a text field or not.
  bool pressed(int key) const;
  // Either Enter key.
  bool entered() const;
};

// The GLFW window, with its GL context and Dear ImGui.
class Window {
 public:
  explicit Window(ivec2 size);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  // Takes in events, waiting a moment for one if `idle`, and for as long as the window has no pixels.
  // False once the window is closed.
  bool begin_frame(bool idle);
  // Shows the interface over `picture`, a texture that is stretched to fit; 0 is none.
  void end_frame(unsigned picture, ivec2 picture_size);

  const Events& events() const { return events_; }
  // Keeps this frame's keys from whatever reads them later. Function keys stay.
  void take_keys();
  // Takes back a request to close.
  void stay_open();
  bool held(int key) const;
  vec2 pointer() const { return pointer_; }
  // Hides the pointer and lets it move without limit.
  void capture_pointer(bool captured);
  bool focused() const;
  ivec2 pixels() const;
  void set_title(const std::string& title);

 private:
  void listen();
  void start_interface();
  void follow_options();
  void follow_display_scale();

  std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> handle_;
  Events events_;
  vec2 pointer_{0};
  std::deque<vec2> button_places_;  // of the last press and release, which ImGui takes a frame each to see
  vec2 scale_and_density_{0};
  std::optional<bool> vsync_;
  float interface_scale_ = 1;
  unsigned picture_framebuffer_ = 0;
};

}  // namespace grotto::ui
