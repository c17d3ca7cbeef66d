#pragma once

#include <string>

#include "ui/imgui_compat.h"

namespace grotto::ui {

// Gives the keyboard to the next text field. That takes two frames, and a slow scene would lose the letters
// typed in them, so they are added to `text` here.
inline void take_keyboard(std::string& text) {
  auto& letters = ImGui::GetIO().InputQueueCharacters;
  for (const ImWchar letter : letters) {
    if (letter >= ' ' && letter < 127 && letter != '`') text += static_cast<char>(letter);
  }
  letters.clear();
  if (!ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
}

}  // namespace grotto::ui
