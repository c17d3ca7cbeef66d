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

// A field that is given the keyboard selects its text, which the next letter would replace.
inline void put_caret_at_end(ImGuiInputTextCallbackData& data) {
  data.SelectionStart = data.SelectionEnd = data.CursorPos = data.BufTextLen;
}

}  // namespace grotto::ui
