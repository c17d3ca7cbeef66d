#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "ui/theme.h"

// Small controls in the window's style. Those that edit return whether the value changed.
namespace grotto::ui {

enum class Icon {
  Play,
  Pause,
  Step,
  Reset,
  Gallery,
  Panel,
  Split,
  Camera,
  Help,
  Opened,
  Closed,
  Edit,
  Console,
  Undo,
  Redo,
  Object,
  Light,
  Scatter
};

inline vec2 cursor() { return from_im(ImGui::GetCursorScreenPos()); }
inline vec2 screen_size() { return from_im(ImGui::GetIO().DisplaySize); }
inline float room() { return ImGui::GetContentRegionAvail().x; }
inline float box_margin() { return em(0.75F); }
// From the window's top or bottom to a box that keeps clear of the bar there.
inline float bar_clearance() { return em(4.25F); }
// A point of the interface as Session::click and Session::ray_at take it.
inline vec2 on_picture(vec2 at) { return {at.x / screen_size().x, 1 - at.y / screen_size().y}; }
// Of the last item. The frame of the release counts, since on a slow renderer much of a drag falls within it.
inline bool item_held() { return ImGui::IsItemActive() || ImGui::IsItemDeactivated(); }

// "murk_depth" as "Murk depth".
std::string title_of(std::string name);

void text(std::string_view words, ImU32 tint = color::text, Font face = Font::Body);
void wrapped(std::string_view words, ImU32 tint = color::muted, Font face = Font::Body);
// Text against the right edge, on the last item's line.
void text_at_right(std::string_view words, ImU32 tint = color::text, Font face = Font::Body);
void section(std::string_view title);
// For the last item.
void tooltip(std::string_view words, std::string_view footnote = {});
// Starts a row, and leaves the cursor and item width ready for its control. The label is the last item.
void row_label(const std::string& label, ImU32 tint = color::muted, float share_of_width = 0.42F);
// Cuts a label short, so that it never runs under what lies to its right.
void draw_clipped(vec2 at, float width, ImU32 tint, std::string words);
inline bool any_popup_open() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

// A floating box, which ImGui::End closes. `pivot` is the point of it that lies at `position`, from (0, 0)
// at its top left to (1, 1). A side of 0 fits the content.
void begin_box(const char* id, vec2 position, vec2 pivot, vec2 size = vec2(0), ImGuiWindowFlags flags = 0);
// A roomier box, for a dialog or a page of help.
void begin_card(const char* id, vec2 middle, float width = 0);
void end_card();

void draw_icon(Icon icon, vec2 center, ImU32 tint);
bool icon_button(const char* id, Icon icon, std::string_view tip, bool lit = false);
// A heading that opens and closes, leaving `reserved` free at its right. Returns whether it is open.
bool fold(const std::string& title, ImU32 tint = color::text, float reserved = 0);
float switch_width();
bool toggle(const char* id, bool& on);
// Buttons side by side, of which one is chosen. They share `width`.
bool segments(const std::vector<std::string>& labels, int& chosen, float width);
// The index of the item that the user picked this frame.
std::optional<size_t> menu(const char* id, const std::string& shown, const std::vector<std::string>& items);
bool slider(const char* id, double& value, Range range, bool logarithmic = false,
            const char* format = "%.4g");
// A labelled slider with a tooltip.
bool number_row(const std::string& label, float& value, Range range, const char* format, std::string_view tip,
                bool logarithmic = false);
// A swatch that opens a picker.
bool color_field(const char* id, vec4& linear, bool alpha);
ImU32 shown_color(vec4 linear);
ImU32 faded(ImU32 tint, float opacity);

}  // namespace grotto::ui
