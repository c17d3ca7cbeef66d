#include "ui/list_row.h"

#include <algorithm>

#include "ui/widgets.h"

namespace grotto::ui {

bool list_row(const std::string& label, const std::string& detail, bool chosen) {
  const vec2 at = cursor();
  const vec2 size(std::max(room(), 1.0F), em(1.4F));
  ImGui::PushID(static_cast<int>(std::hash<std::string>()(label + detail)));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  const bool clicked = ImGui::InvisibleButton("row", im(size));
  ImGui::PopStyleVar();
  ImGui::PopID();
  if (!ImGui::IsItemVisible()) return clicked;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  if (chosen || ImGui::IsItemHovered())
    draw.AddRectFilled(im(at), im(at + size), chosen ? color::filled : color::hovered,
                       ImGui::GetStyle().FrameRounding);
  const float margin = em(0.45F);
  const float width = size.x - 2 * margin;
  const float left = width - ImGui::CalcTextSize(label.c_str()).x - em(1);
  draw_clipped(at + vec2(margin, em(0.2F)), width, color::text, label);
  if (left < em(3)) return clicked;
  push_font(font(Font::Small));
  const float shown = std::min(ImGui::CalcTextSize(detail.c_str()).x, left);
  draw_clipped(at + vec2(margin + width - shown, em(0.3F)), shown, chosen ? color::text : color::muted,
               detail);
  ImGui::PopFont();
  return clicked;
}

}  // namespace grotto::ui
