#include "ui/widgets.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <glm/ext/vector_common.hpp>

namespace grotto::ui {
namespace {

float share_of_range(double value, Range range, bool logarithmic) {
  // ImGui starts a logarithmic slider that includes 0 at the last digit of its format.
  const auto scale = [&](double x) { return logarithmic ? std::log(std::max(x, 1e-4)) : x; };
  const double span = scale(range.max) - scale(range.min);
  return span > 0 ? static_cast<float>(std::clamp((scale(value) - scale(range.min)) / span, 0.0, 1.0)) : 1;
}

// With all of its UTF-8 bytes.
void drop_last_letter(std::string& words) {
  while (words.size() > 1 && (static_cast<unsigned char>(words.back()) & 0xC0U) == 0x80U) words.pop_back();
  words.pop_back();
}

}  // namespace

void draw_clipped(vec2 at, float width, ImU32 tint, std::string words) {
  if (ImGui::CalcTextSize(words.c_str()).x > width) {
    while (!words.empty() && ImGui::CalcTextSize((words + "...").c_str()).x > width) drop_last_letter(words);
    words += "...";
  }
  ImGui::GetWindowDrawList()->AddText(im(at), tint, words.c_str());
}

std::string title_of(std::string name) {
  std::ranges::replace(name, '_', ' ');
  const bool initials = name.find_first_of("aeiouy ") == std::string::npos;
  for (char& letter : name) {
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    if (!initials) break;
  }
  return name;
}

void text(std::string_view words, ImU32 tint, Font face) {
  push_font(font(face));
  ImGui::PushStyleColor(ImGuiCol_Text, tint);
  ImGui::TextUnformatted(words.empty() ? "" : words.data(), words.empty() ? nullptr : words.end());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void wrapped(std::string_view words, ImU32 tint, Font face) {
  ImGui::PushTextWrapPos(0);
  text(words, tint, face);
  ImGui::PopTextWrapPos();
}

void text_at_right(std::string_view words, ImU32 tint, Font face) {
  push_font(font(face));
  const float width = ImGui::CalcTextSize(words.begin(), words.end()).x;
  ImGui::PopFont();
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room() - width);
  text(words, tint, face);
}

void section(std::string_view title) {
  ImGui::Dummy({0, em(0.3F)});
  text(title, color::muted, Font::Small);
  ImGui::Separator();
}

void tooltip(std::string_view words, std::string_view footnote) {
  if (!ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(22));
  if (!words.empty()) text(words);
  if (!footnote.empty()) text(footnote, color::accent, Font::Small);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void row_label(const std::string& label, ImU32 tint, float share_of_width) {
  const float width = std::floor(ImGui::GetWindowWidth() * share_of_width) - ImGui::GetCursorPosX();
  draw_clipped(cursor() + vec2(0, ImGui::GetStyle().FramePadding.y), width, tint, label);
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  ImGui::SameLine();
  ImGui::SetNextItemWidth(room());
}

void begin_box(const char* id, vec2 position, vec2 pivot, vec2 size, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(im(position), ImGuiCond_Always, im(pivot));
  ImGui::SetNextWindowSize(im(size));
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysAutoResize);
}

void begin_card(const char* id, vec2 middle, float width) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.25F), em(1)});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, color::card);
  begin_box(id, middle, vec2(0.5), {width, 0});
}

void end_card() {
  ImGui::End();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
}

bool icon_button(const char* id, Icon icon, std::string_view tip, bool lit) {
  const vec2 size(ImGui::GetFrameHeight());
  const vec2 center = cursor() + size / 2.0F;
  ImGui::PushID(id);
  ImGui::PushStyleColor(ImGuiCol_Button, 0);
  const bool pressed = ImGui::Button("", im(size));
  ImGui::PopStyleColor();
  ImGui::PopID();
  draw_icon(icon, center, lit ? color::accent : color::text);
  tooltip(tip);
  return pressed;
}

bool fold(const std::string& title, ImU32 tint, float reserved) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID(title.c_str());
  const vec2 at = cursor();
  const vec2 size(std::max(room() - reserved, 1.0F), ImGui::GetFrameHeight());
  if (ImGui::InvisibleButton(title.c_str(), im(size))) storage.SetBool(id, !storage.GetBool(id));
  if (ImGui::IsItemHovered()) {
    ImGui::GetWindowDrawList()->AddRectFilled(im(at), im(at + size), color::line,
                                              ImGui::GetStyle().FrameRounding);
  }
  draw_icon(storage.GetBool(id) ? Icon::Opened : Icon::Closed, at + vec2(em(0.6F), size.y / 2), color::muted);
  push_font(font(Font::Strong));
  draw_clipped(at + vec2(em(1.3F), ImGui::GetStyle().FramePadding.y), size.x - em(1.3F), tint, title);
  ImGui::PopFont();
  return storage.GetBool(id);
}

float switch_width() { return em(1.9F); }

bool toggle(const char* id, bool& on) {
  const float radius = em(0.5F);
  const vec2 left = cursor() + vec2(radius, ImGui::GetFrameHeight() / 2);
  const vec2 right = left + vec2(switch_width() - 2 * radius, 0);
  const bool pressed = ImGui::InvisibleButton(id, {switch_width(), ImGui::GetFrameHeight()});
  on = on != pressed;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(im(left - radius), im(right + radius), on ? color::accent : color::hovered, radius);
  draw.AddCircleFilled(im(on ? right : left), radius * 0.72F, on ? color::backdrop : color::muted);
  return pressed;
}

bool segments(const std::vector<std::string>& labels, int& chosen, float width) {
  const int before = chosen;
  const float gap = em(0.125F);
  const float each = std::floor((width + gap) / static_cast<float>(labels.size())) - gap;
  const float height = ImGui::GetFrameHeight();
  const bool cramped = std::ranges::any_of(
      labels, [&](const std::string& label) { return ImGui::CalcTextSize(label.c_str()).x > each; });
  if (cramped) push_font(font(Font::Small));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  for (int i = 0; i < std::ssize(labels); ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    ImGui::PushStyleColor(ImGuiCol_Button, i == before ? color::hovered : color::card);
    ImGui::PushStyleColor(ImGuiCol_Text, i == before ? color::accent : color::muted);
    if (ImGui::Button(labels[i].c_str(), {std::max(each, 1.0F), height})) chosen = i;
    ImGui::PopStyleColor(2);
  }
  ImGui::PopStyleVar();
  if (cramped) ImGui::PopFont();
  return chosen != before;
}

std::optional<size_t> menu(const char* id, const std::string& shown, const std::vector<std::string>& items) {
  const float height = ImGui::GetFrameHeight();
  const float width = ImGui::CalcItemWidth();
  const vec2 at = cursor();
  std::optional<size_t> picked;
  ImGui::PushID(id);
  if (ImGui::BeginCombo("", "", ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
    for (size_t i = 0; i < items.size(); ++i) {
      ImGui::PushID(static_cast<int>(i));  // two items may have one name
      if (ImGui::Selectable(items[i].c_str(), items[i] == shown)) picked = i;
      ImGui::PopID();
    }
    ImGui::EndCombo();
  }
  ImGui::PopID();
  draw_clipped(at + from_im(ImGui::GetStyle().FramePadding), width - height - em(0.3F), color::text, shown);
  draw_icon(Icon::Opened, at + vec2(width - height / 2, height / 2), color::muted);
  return picked;
}

bool slider(const char* id, double& value, Range range, bool logarithmic, const char* format) {
  const vec2 at = cursor();
  const vec2 end = at + vec2(ImGui::CalcItemWidth(), ImGui::GetFrameHeight());
  const float rounding = ImGui::GetStyle().FrameRounding;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(im(at), im(end), color::field, rounding);
  draw.PushClipRect(im(at), {glm::mix(at.x, end.x, share_of_range(value, range, logarithmic)), end.y}, true);
  draw.AddRectFilled(im(at), im(end), color::filled, rounding);
  draw.PopClipRect();

  ImGui::PushID(id);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, color::line);
  ImGui::PushStyleColor(ImGuiCol_FrameBgActive, color::line);
  const bool changed = ImGui::SliderScalar("", ImGuiDataType_Double, &value, &range.min, &range.max, format,
                                           logarithmic ? ImGuiSliderFlags_Logarithmic : 0);
  ImGui::PopStyleColor(3);
  ImGui::PopID();
  // A typed value can be anything.
  if (changed) value = std::isnan(value) ? range.min : std::clamp(value, range.min, range.max);
  return changed;
}

bool number_row(const std::string& label, float& value, Range range, const char* format, std::string_view tip,
                bool logarithmic) {
  double number = value;
  row_label(label);
  const bool changed = slider(label.c_str(), number, range, logarithmic, format);
  tooltip(tip);
  value = static_cast<float>(number);
  return changed;
}

bool color_field(const char* id, vec4& linear, bool alpha) {
  vec4 shown(srgb_from_linear(vec3(linear)), alpha ? linear.a : 1);
  const ImGuiColorEditFlags flags =
      ImGuiColorEditFlags_Float | ImGuiColorEditFlags_HDR |
      (alpha ? ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_AlphaPreviewHalf
             : ImGuiColorEditFlags_NoAlpha);
  if (ImGui::ColorButton(id, {shown.r, shown.g, shown.b, shown.a}, flags | ImGuiColorEditFlags_NoTooltip,
                         {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()})) {
    ImGui::OpenPopup(id);
  }
  if (!ImGui::BeginPopup(id)) return false;
  ImGui::SetNextItemWidth(em(14));
  const bool changed =
      ImGui::ColorPicker4("##picker", &shown.r,
                          flags | ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                              ImGuiColorEditFlags_DisplayRGB | ImGuiColorEditFlags_DisplayHex);
  ImGui::EndPopup();
  if (!changed) return false;
  // A typed value can be anything; this much is still within what a scene file may hold.
  shown = glm::fclamp(shown, vec4(0), vec4(100, 100, 100, 1));
  linear = vec4(linear_from_srgb(vec3(shown)), alpha ? shown.a : linear.a);
  return true;
}

ImU32 faded(ImU32 tint, float opacity) {
  ImVec4 parts = ImGui::ColorConvertU32ToFloat4(tint);
  parts.w *= std::clamp(opacity, 0.0F, 1.0F);
  return ImGui::ColorConvertFloat4ToU32(parts);
}

ImU32 shown_color(vec4 linear) {
  const vec3 shown = srgb_from_linear(vec3(linear));
  return ImGui::ColorConvertFloat4ToU32({shown.r, shown.g, shown.b, linear.a});
}

}  // namespace grotto::ui
