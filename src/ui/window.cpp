#include "ui/window.h"

#include <glad/gl.h>
// GLFW must see the loader first.
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <utility>

#include "assets/image.h"
#include "gl/context.h"
#include "ui/theme.h"
#include "ui/user_options.h"

namespace grotto::ui {
namespace {

[[noreturn]] void fail(const std::string& what) {
  const char* cause = nullptr;
  glfwGetError(&cause);
  const std::string message = what + ": " + (cause != nullptr ? cause : "unknown cause");
  glfwTerminate();
  throw Error(message + R"(; "grotto render" needs no window)");
}

GLFWwindow* create_window(ivec2 size) {
  if (glfwInit() == GLFW_FALSE) fail("cannot open a window");
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_LOSE_CONTEXT_ON_RESET);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  // The name of the desktop entry, by which a task bar finds the icon.
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "grotto");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "grotto");
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "grotto");
#endif
  for (const int minor : {6, 5}) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
    if (GLFWwindow* window = glfwCreateWindow(size.x, size.y, "Grotto", nullptr, nullptr)) return window;
  }
  // A driver with neither gets whatever it has, so that the refusal can name it.
  glfwDefaultWindowHints();
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  if (GLFWwindow* window = glfwCreateWindow(1, 1, "Grotto", nullptr, nullptr)) {
    glfwMakeContextCurrent(window);
    gl::load_functions(glfwGetProcAddress);
  }
  fail("cannot open a window with OpenGL 4.6");
}

void set_icon(GLFWwindow* window) {
  Inputs inputs;
  const Path file = home_folder() / "data/desktop/grotto.png";
  if (!exists(file)) return;
  Image icon = load_image(file, inputs);
  const GLFWimage image{icon.width, icon.height, icon.bytes.data()};
  glfwSetWindowIcon(window, 1, &image);
}

bool is_function_key(int key) { return key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12; }

Window& window_behind(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

}  // namespace

bool Events::pressed(int key) const {
  return std::ranges::count(keys, key) + std::ranges::count(text_keys, key) > 0;
}

bool Events::entered() const { return pressed(GLFW_KEY_ENTER) || pressed(GLFW_KEY_KP_ENTER); }

Window::Window(ivec2 size) : handle_(create_window(size), [](GLFWwindow*) { glfwTerminate(); }) {
  glfwMakeContextCurrent(handle_.get());
  set_icon(handle_.get());
  gl::load_functions(glfwGetProcAddress);
  glCreateFramebuffers(1, &picture_framebuffer_);
  // ImGui passes events on to the callbacks that it finds installed.
  listen();
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(handle_.get(), true);
  ImGui_ImplOpenGL3_Init("#version 450");
  // It has no use for function keys, and since 1.87 each would hold up later clicks for two frames.
  glfwSetKeyCallback(handle_.get(), [](GLFWwindow* window, int key, int code, int action, int modifiers) {
    if (!is_function_key(key)) return ImGui_ImplGlfw_KeyCallback(window, key, code, action, modifiers);
    if (action == GLFW_PRESS) window_behind(window).events_.keys.push_back(key);
  });
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

void Window::listen() {
  glm::dvec2 pointer;
  glfwGetCursorPos(handle_.get(), &pointer.x, &pointer.y);
  pointer_ = pointer;
  glfwSetWindowUserPointer(handle_.get(), this);
  glfwSetKeyCallback(handle_.get(), [](GLFWwindow* window, int key, int, int action, int modifiers) {
    const bool repeats = action == GLFW_REPEAT && key >= GLFW_KEY_RIGHT && key <= GLFW_KEY_UP;
    if ((action != GLFW_PRESS && !repeats) || key == GLFW_KEY_UNKNOWN) return;
    if (key == GLFW_KEY_Q && (modifiers & GLFW_MOD_CONTROL) != 0) glfwSetWindowShouldClose(window, GLFW_TRUE);
    Events& events = window_behind(window).events_;
    const bool for_text = ImGui::GetIO().WantTextInput;
    (for_text ? events.text_keys : events.keys).push_back(key);
    if ((modifiers & GLFW_MOD_CONTROL) == 0) return;
    // Ctrl+Z is the key that bears a Z, wherever the keyboard's layout has it.
    const char* name = glfwGetKeyName(key, 0);
    const int letter = name != nullptr && *name >= 'a' && *name <= 'z' ? GLFW_KEY_A + (*name - 'a') : key;
    if (!for_text || letter == GLFW_KEY_S)
      events.shortcuts.push_back(letter | with_control |
                                 ((modifiers & GLFW_MOD_SHIFT) != 0 ? with_shift : 0));
  });
  glfwSetCharCallback(handle_.get(), [](GLFWwindow* window, unsigned letter) {
    if (letter < 128 && !ImGui::GetIO().WantTextInput)
      window_behind(window).events_.typed += static_cast<char>(letter);
  });
  glfwSetCursorPosCallback(handle_.get(), [](GLFWwindow* window, double x, double y) {
    window_behind(window).pointer_ = {x, y};
  });
  glfwSetMouseButtonCallback(handle_.get(), [](GLFWwindow* window, int, int action, int) {
    Window& owner = window_behind(window);
    if (action == GLFW_PRESS) owner.button_places_.clear();
    owner.button_places_.push_back(owner.pointer_);
  });
  glfwSetDropCallback(handle_.get(), [](GLFWwindow* window, int count, const char** paths) {
    window_behind(window).events_.dropped.assign(paths, paths + count);
  });
}

// X11 scales a window by giving it more units; Wayland, by giving each unit more pixels.
void Window::follow_display_scale() {
  float content_scale = 1;
  int width = 1;
  const int pixels_wide = pixels().x;
  glfwGetWindowContentScale(handle_.get(), &content_scale, nullptr);
  glfwGetWindowSize(handle_.get(), &width, nullptr);
  // Each is a question to the display server, and a resize may fall between them.
  const bool resizing = pixels().x != pixels_wide || std::min(pixels_wide, width) == 0;
  if (resizing && scale_and_density_.x > 0) return;
  const float density = resizing ? 1 : static_cast<float>(pixels_wide) / static_cast<float>(width);
  const vec2 wanted(interface_scale_ * content_scale / density, density);
  if (glm::distance(wanted, scale_and_density_) < 0.01F) return;
  scale_and_density_ = wanted;
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  apply_theme(wanted.x, wanted.y);
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

void Window::follow_options() {
  const bool vsync = user_options()["vsync"].on();
  if (std::exchange(vsync_, vsync) != vsync) glfwSwapInterval(vsync ? 1 : 0);
  // Its slider must not move while it is held.
  if (!ImGui::IsAnyItemActive() || ImGui::GetIO().WantTextInput)
    interface_scale_ = user_options()["interface_scale"].number();
}

void Window::start_interface() {
  follow_options();
  follow_display_scale();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  for (const int key : events_.text_keys) hold_key(key, true);
  if (!button_places_.empty()) {
    hold_pointer(button_places_.front());
    button_places_.pop_front();
  }
  ImGui::NewFrame();
}

bool Window::begin_frame(bool idle) {
  for (const int key : events_.text_keys) hold_key(key, glfwGetKey(handle_.get(), key) == GLFW_PRESS);
  events_ = {};
  idle ? glfwWaitEventsTimeout(0.1) : glfwPollEvents();
  while (glfwWindowShouldClose(handle_.get()) == GLFW_FALSE) {
    if (pixels().x > 0 && pixels().y > 0 &&
        glfwGetWindowAttrib(handle_.get(), GLFW_ICONIFIED) == GLFW_FALSE) {
      start_interface();
      return true;
    }
    glfwWaitEvents();
  }
  return false;
}

void Window::end_frame(unsigned picture, ivec2 picture_size) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  if (picture != 0) {
    glNamedFramebufferTexture(picture_framebuffer_, GL_COLOR_ATTACHMENT0, picture, 0);
    glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
    glBlitNamedFramebuffer(picture_framebuffer_, 0, 0, 0, picture_size.x, picture_size.y, 0, 0, pixels().x,
                           pixels().y, GL_COLOR_BUFFER_BIT,
                           picture_size == pixels() ? GL_NEAREST : GL_LINEAR);
    glNamedFramebufferTexture(picture_framebuffer_, GL_COLOR_ATTACHMENT0, 0, 0);
  } else {
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(color::backdrop);
    glClearNamedFramebufferfv(0, GL_COLOR, 0, &backdrop.x);
  }
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(handle_.get());
  gl::check_context();
}

void Window::take_keys() {
  std::erase_if(events_.keys, std::not_fn(is_function_key));
  events_.typed.clear();
}

void Window::stay_open() {
  glfwSetWindowShouldClose(handle_.get(), GLFW_FALSE);
  if (glfwGetWindowAttrib(handle_.get(), GLFW_ICONIFIED) == GLFW_TRUE) glfwRestoreWindow(handle_.get());
}

bool Window::held(int key) const {
  return !ImGui::GetIO().WantTextInput && glfwGetKey(handle_.get(), key) == GLFW_PRESS;
}

void Window::capture_pointer(bool captured) {
  glfwSetInputMode(handle_.get(), GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
  glm::dvec2 pointer;
  glfwGetCursorPos(handle_.get(), &pointer.x, &pointer.y);
  pointer_ = pointer;
}

bool Window::focused() const { return glfwGetWindowAttrib(handle_.get(), GLFW_FOCUSED) == GLFW_TRUE; }

ivec2 Window::pixels() const {
  ivec2 size;
  glfwGetFramebufferSize(handle_.get(), &size.x, &size.y);
  return size;
}

void Window::set_title(const std::string& title) { glfwSetWindowTitle(handle_.get(), title.c_str()); }

}  // namespace grotto::ui
