#include "ui/material_picker.h"

#include <algorithm>

#include "ui/widgets.h"

namespace grotto::ui {

void material_picker(const Library& library, std::vector<std::string>& stack) {
  constexpr int columns = 3;
  section("STACK ON THE MODEL");
  const float gap = em(0.25F);
  const float width = std::floor((room() + gap) / columns - gap);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  int shown = 0;
  for (const auto& [name, effect] : library.effects()) {
    if (!effect.material || effect.pipeline) continue;
    if (shown++ % columns != 0) ImGui::SameLine();
    const bool stacked = std::ranges::count(stack, name) > 0;
    ImGui::PushStyleColor(ImGuiCol_Button, stacked ? color::filled : color::card);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, stacked ? color::filled : color::hovered);
    push_font(font(Font::Small));
    const bool pressed = ImGui::Button(title_of(name).c_str(), {width, 0});
    ImGui::PopFont();
    ImGui::PopStyleColor(2);
    tooltip(effect.summary, name);
    if (pressed && std::erase(stack, name) == 0) stack.push_back(name);
  }
  ImGui::PopStyleVar();
}

}  // namespace grotto::ui
