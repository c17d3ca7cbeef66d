#include "ui/hud_paint.h"

#include <algorithm>
#include <array>
#include <numbers>

#include "ui/widgets.h"

namespace grotto::ui {
namespace {

float opacity_of(ImU32 tint) { return ImGui::ColorConvertU32ToFloat4(tint).w; }

}  // namespace

ImU32 color_of(play::Hud::Tone tone) {
  constexpr std::array colors{color::text, color::accent, color::warning, IM_COL32(255, 92, 104, 255)};
  return colors[static_cast<size_t>(tone)];
}

vec2 text_size(std::string_view words, Font face, float wrap) {
  if (words.empty()) return vec2(0);
  push_font(font(face));
  const vec2 size = from_im(ImGui::CalcTextSize(words.begin(), words.end(), false, wrap));
  ImGui::PopFont();
  return size;
}

vec2 paint_text(vec2 at, vec2 pivot, std::string_view words, ImU32 tint, Font face, float wrap) {
  if (words.empty()) return vec2(0);
  const vec2 size = text_size(words, face, wrap);
  const vec2 corner = glm::round(at - pivot * size);
  push_font(font(face));
  const auto stamp = [&](vec2 offset, ImU32 ink) {
    hud_layer().AddText(ImGui::GetFont(), ImGui::GetFontSize(), im(corner + offset), ink, words.begin(),
                        words.end(), wrap);
  };
  for (const vec2& offset : {vec2(1, 1), vec2(-1, 1), vec2(0, -1)}) {
    stamp(offset * em(0.07F), faded(IM_COL32(0, 0, 0, 110), opacity_of(tint)));
  }
  stamp(vec2(0), tint);
  ImGui::PopFont();
  return size;
}

void paint_plate(vec2 low, vec2 high, float opacity) {
  hud_layer().AddRectFilled(im(glm::round(low)), im(glm::round(high)),
                            faded(color::backdrop, 0.82F * opacity), em(0.5F));
}

void paint_diamond(vec2 center, float radius, ImU32 tint, bool filled) {
  if (filled) return hud_layer().AddNgonFilled(im(center), radius, tint, 4);
  hud_layer().AddNgon(im(center), radius, tint, 4, em(1) / 10);
}

void paint_arc(vec2 center, float radius, float share, ImU32 tint, float thickness) {
  if (share <= 0) return;
  constexpr float turn = 2 * std::numbers::pi_v<float>;
  hud_layer().PathArcTo(im(center), radius, -turn / 4, turn * (std::min(share, 1.0F) - 0.25F), 32);
  hud_layer().PathStroke(tint, 0, thickness);
}

}  // namespace grotto::ui
