#pragma once

#include "ui/imgui_compat.h"

namespace grotto::ui {

namespace color {
constexpr ImU32 backdrop = IM_COL32(13, 16, 20, 255);
constexpr ImU32 panel = IM_COL32(17, 21, 26, 250);
constexpr ImU32 card = IM_COL32(26, 31, 38, 255);
constexpr ImU32 field = IM_COL32(37, 44, 53, 255);
constexpr ImU32 hovered = IM_COL32(50, 59, 71, 255);
constexpr ImU32 line = IM_COL32(255, 255, 255, 20);
constexpr ImU32 text = IM_COL32(230, 235, 240, 255);
constexpr ImU32 muted = IM_COL32(143, 155, 168, 255);
constexpr ImU32 accent = IM_COL32(84, 214, 186, 255);
constexpr ImU32 filled = IM_COL32(36, 112, 102, 255);
constexpr ImU32 warning = IM_COL32(244, 190, 98, 255);
constexpr ImU32 error = IM_COL32(255, 128, 118, 255);
constexpr ImU32 error_panel = IM_COL32(66, 22, 26, 255);
}  // namespace color

enum class Font { Body, Small, Strong, Heading, Title, Code };

// `scale` is window units to a unit of layout, and `density` is framebuffer pixels to a window unit.
void apply_theme(float scale, float density);
ImFont* font(Font which);
// A length in lines of body text, so that every layout follows the display's scale.
float em(float lines);

}  // namespace grotto::ui
