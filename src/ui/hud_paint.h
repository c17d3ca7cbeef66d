#pragma once

#include <string_view>

#include "play/hud.h"
#include "ui/theme.h"

// Strokes for drawing straight over a scene, which may be any colour behind them.
namespace grotto::ui {

inline ImDrawList& hud_layer() { return *ImGui::GetBackgroundDrawList(); }

ImU32 color_of(play::Hud::Tone tone);
// `wrap` of 0 never breaks a line.
vec2 text_size(std::string_view words, Font face, float wrap = 0);
// Text with a shadow. `pivot` is the point of it that lies at `at`. Returns its size.
vec2 paint_text(vec2 at, vec2 pivot, std::string_view words, ImU32 tint, Font face = Font::Body,
                float wrap = 0);
// A dark backing.
void paint_plate(vec2 low, vec2 high, float opacity = 1);
void paint_diamond(vec2 center, float radius, ImU32 tint, bool filled);
// Clockwise from the top.
void paint_arc(vec2 center, float radius, float share, ImU32 tint, float thickness);

}  // namespace grotto::ui
