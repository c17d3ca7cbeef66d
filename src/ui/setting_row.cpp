#include "ui/setting_row.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ui/key_editors.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

bool edit_number(const Param& param, double& number) {
  const bool whole = param.type == ParamType::Int;
  const char* format = whole ? "%.0f" : "%.4g";
  if (param.range) return slider("number", number, *param.range, param.logarithmic, format);
  const Range limits;
  const float speed = std::max(whole ? 0.2F : 0.01F, static_cast<float>(std::abs(number)) / 200);
  return ImGui::DragScalar("##number", ImGuiDataType_Double, &number, speed, &limits.min, &limits.max, format,
                           ImGuiSliderFlags_AlwaysClamp);
}

bool edit_numbers(const Param& param, Value& value) {
  const float gap = em(0.125F);
  const float width = (ImGui::CalcItemWidth() + gap) / static_cast<float>(param.components()) - gap;
  bool changed = false;
  for (int i = 0; i < param.components(); ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    ImGui::PushID(i);
    ImGui::SetNextItemWidth(width);
    changed |= edit_number(param, value.number[i]);
    ImGui::PopID();
  }
  if (param.type == ParamType::Int) value.number.x = std::round(value.number.x);
  return changed;
}

bool edit_color(const Param& param, Value& value) {
  vec4 linear = value.number;
  const bool changed = color_field("##color", linear, param.type == ParamType::Vec4);
  value.number = linear;
  return changed;
}

bool edit_switch(Value& value) {
  bool on = value.number.x != 0;
  const bool changed = toggle("switch", on);
  value = Value::of(on ? 1 : 0);
  return changed;
}

bool edit_choice(const Param& param, Value& value) {
  std::vector<std::string> titles(param.choices.size());
  std::ranges::transform(param.choices, titles.begin(), title_of);
  const auto picked = menu("choice", titles.at(static_cast<size_t>(value.number.x)), titles);
  if (picked) value = Value::of(static_cast<double>(*picked));
  return picked.has_value();
}

template <class Named>
bool edit_name(const std::vector<Named>& things, Value& value) {
  std::vector<std::string> names(things.size());
  std::ranges::transform(things, names.begin(), &Named::name);
  const auto picked = menu("name", value.text.empty() ? "None" : value.text, names);
  if (picked) value.text = names[*picked];
  return picked.has_value();
}

void event_button(Session& session, const Setting& event) {
  const std::string& key = event.param().key;
  const std::string label = key.empty() ? "Fire" : fmt::format("Fire ({})", title_of(key));
  if (ImGui::Button(label.c_str(), {ImGui::CalcItemWidth(), 0})) session.fire(event);
}

// Events and names need a session.
bool edit(Session* session, const Setting& setting, Value& value) {
  const Param& param = setting.param();
  switch (param.type) {
    case ParamType::Bool:
      return edit_switch(value);
    case ParamType::Enum:
      return edit_choice(param, value);
    case ParamType::Texture:
      return ImGui::InputTextWithHint("##path", "Image path", &value.text,
                                      ImGuiInputTextFlags_EnterReturnsTrue);
    case ParamType::Curve:
      return edit_curve(value, param.range);
    case ParamType::Gradient:
      return edit_gradient(value);
    case ParamType::Event:
      event_button(*session, setting);
      return false;
    case ParamType::Model:
      return edit_name(session->world().models, value);
    case ParamType::Points:
      return edit_name(session->world().point_sets, value);
    default:
      return param.color ? edit_color(param, value) : edit_numbers(param, value);
  }
}

bool row(Session* session, const Setting& setting, const std::string& label, std::optional<Value>& users) {
  const bool changed_by_user = users.has_value();
  ImGui::PushID(setting.path().c_str());
  ImGui::BeginGroup();
  const ImU32 tint = changed_by_user ? color::text : color::muted;
  // Keys need the whole width.
  has_keys(setting.param()) ? text(label, tint) : row_label(label, tint);
  ImGui::SetNextItemWidth(std::max(room() - ImGui::GetFrameHeight(), em(3)));
  Value value = setting.value();
  bool changed = edit(session, setting, value);
  if (changed) users = value;
  ImGui::EndGroup();
  tooltip(setting.param().doc, setting.path());
  if (changed_by_user) {
    ImGui::SameLine(0, 0);
    if (icon_button("reset", Icon::Reset,
                    session != nullptr ? "Back to the scene's value" : "Back to the default", true)) {
      users.reset();
      changed = true;
    }
  }
  ImGui::PopID();
  return changed;
}

}  // namespace

void setting_row(Session& session, const Setting& setting, const std::string& label) {
  std::optional<Value> value = setting.from(Source::User);
  if (row(&session, setting, label, value)) session.editor().set(setting, std::move(value));
}

bool value_row(const Setting& setting, const std::string& label, std::optional<Value>& value) {
  return row(nullptr, setting, label, value);
}

}  // namespace grotto::ui
