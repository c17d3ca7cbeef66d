#pragma once

// Dear ImGui, with all that differs between 1.86 and 1.92.

#include <imgui.h>
#include <imgui_stdlib.h>

#include <cstdint>

#include "base/math.h"

namespace grotto::ui {

inline ImVec2 im(vec2 v) { return {v.x, v.y}; }
inline vec2 from_im(ImVec2 v) { return {v.x, v.y}; }

// Before 1.87, ImGui misses a key that goes down and up within one frame unless it is held down for it.
inline void hold_key([[maybe_unused]] int glfw_key, [[maybe_unused]] bool down) {
#if IMGUI_VERSION_NUM < 18700
  ImGui::GetIO().KeysDown[glfw_key] = down;
#endif
}

// Likewise, it puts a click where the pointer is when the frame starts, which on a slow frame is elsewhere.
inline void hold_pointer([[maybe_unused]] vec2 position) {
#if IMGUI_VERSION_NUM < 18700
  ImGui::GetIO().MousePos = im(position);
#endif
}

#if IMGUI_VERSION_NUM < 19200

inline ImTextureID texture_id(unsigned name) {
  return reinterpret_cast<ImTextureID>(uintptr_t{name});  // NOLINT(performance-no-int-to-ptr)
}
inline void push_font(ImFont* font) { ImGui::PushFont(font); }
inline void set_font_scale(float scale) { ImGui::GetIO().FontGlobalScale = scale; }
inline void begin_child(const char* id, vec2 size, ImGuiWindowFlags flags = 0) {
  ImGui::BeginChild(id, im(size), false, flags);
}

#else

inline ImTextureID texture_id(unsigned name) { return name; }
inline void push_font(ImFont* font) { ImGui::PushFont(font, font->LegacySize); }
inline void set_font_scale(float scale) { ImGui::GetStyle().FontScaleMain = scale; }
inline void begin_child(const char* id, vec2 size, ImGuiWindowFlags flags = 0) {
  ImGui::BeginChild(id, im(size), ImGuiChildFlags_None, flags);
}

#endif

}  // namespace grotto::ui
