// A stand-in for a GPU reset, which a software renderer never has. Preload it: once a file called "reset" is
// in the working folder, a context that asked to be told of resets reports one.
#include <dlfcn.h>
#include <unistd.h>

#include <string_view>

namespace {

using FindFunction = void* (*)(const char*);
FindFunction find_real_function = nullptr;
bool window_asked = false;  // under Xvfb, Mesa has no way to grant it

// From OpenGL's and GLFW's headers, which would also declare what this file replaces.
constexpr unsigned reset_notification_strategy = 0x8256;
constexpr int lose_context_on_reset = 0x8252;
constexpr unsigned guilty_context_reset = 0x8253;
constexpr int glfw_lose_context_on_reset = 0x31002;

unsigned reset_status() {
  int strategy = 0;
  const auto get_integer = reinterpret_cast<void (*)(unsigned, int*)>(find_real_function("glGetIntegerv"));
  get_integer(reset_notification_strategy, &strategy);
  const bool asked = window_asked || strategy == lose_context_on_reset;
  return asked && access("reset", F_OK) == 0 ? guilty_context_reset : 0;
}

void* find_function(const char* finder, const char* name) {
  find_real_function = reinterpret_cast<FindFunction>(dlsym(RTLD_NEXT, finder));
  const bool replaced = std::string_view(name) == "glGetGraphicsResetStatus";
  return replaced ? reinterpret_cast<void*>(reset_status) : find_real_function(name);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" void* eglGetProcAddress(const char* name) { return find_function("eglGetProcAddress", name); }
extern "C" void* glfwGetProcAddress(const char* name) { return find_function("glfwGetProcAddress", name); }
extern "C" void glfwWindowHint(int hint, int value) {
  window_asked = window_asked || value == glfw_lose_context_on_reset;
  reinterpret_cast<void (*)(int, int)>(dlsym(RTLD_NEXT, "glfwWindowHint"))(hint, value);
}
// NOLINTEND(readability-identifier-naming)
