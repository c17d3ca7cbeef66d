#include "ui/theme.h"

#include <array>
#include <cmath>

#include "base/files.h"

namespace grotto::ui {
namespace {

struct Face {
  const char* file;
  float size;
};

// In the order of Font.
constexpr std::array<Face, 6> faces{{{"Inter-Regular.otf", 16},
                                     {"Inter-Regular.otf", 14},
                                     {"Inter-SemiBold.otf", 16},
                                     {"Inter-SemiBold.otf", 21},
                                     {"Inter-Bold.otf", 44},
                                     {"", 16}}};  // ImGui's own, which has a fixed width
float layout_scale = 1;

void load_fonts(float pixels_per_unit) {
  // Latin, Greek, Cyrillic and punctuation.
  static constexpr std::array<ImWchar, 7> ranges{0x20, 0x17F, 0x391, 0x45F, 0x2013, 0x2026, 0};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (const Face& face : faces) {
    ImFontConfig config;
    config.SizePixels = std::round(face.size * pixels_per_unit);
    config.OversampleH = 2;
    const Path file = Path(GROTTO_FONT_DIR) / face.file;
    if (is_regular_file(file)) {
      atlas.AddFontFromFileTTF(file.c_str(), config.SizePixels, &config, ranges.data());
    } else {
      config.SizePixels = std::round(config.SizePixels * 13 / 16);  // the built-in font is drawn for 13
      atlas.AddFontDefault(&config);
    }
  }
}

void set_colors(ImGuiStyle& style) {
  const auto paint = [&](ImU32 value, std::initializer_list<ImGuiCol> slots) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(value);
  };
  paint(color::text, {ImGuiCol_Text});
  paint(color::muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(color::panel, {ImGuiCol_WindowBg});
  paint(color::card, {ImGuiCol_PopupBg});
  paint(color::line, {ImGuiCol_Border, ImGuiCol_Separator});
  paint(color::field, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_ScrollbarGrab});
  paint(color::hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                         ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrabHovered});
  paint(color::filled,
        {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
  paint(color::accent, {ImGuiCol_CheckMark});
  // A slider shows its value as a filled bar instead.
  paint(0, {ImGuiCol_ScrollbarBg, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
}

}  // namespace

void apply_theme(float scale, float density) {
  layout_scale = scale;
  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {6, 5};
  style.IndentSpacing = 10;
  style.WindowRounding = 10;
  style.PopupRounding = 8;
  style.FrameRounding = 5;
  style.ScrollbarSize = 10;
  style.GrabMinSize = 1;
  style.WindowMinSize = {1, 1};
  style.ScaleAllSizes(scale);
  set_colors(style);
  load_fonts(scale * density);
  set_font_scale(1 / density);
}

ImFont* font(Font which) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)]; }

float em(float lines) { return std::round(lines * faces[0].size * layout_scale); }

}  // namespace grotto::ui
