#include "ui/effects_tab.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ui/lesson_card.h"
#include "ui/presets.h"
#include "ui/setting_row.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

void list_button(const Settings& settings, const Effect& effect, const ParamList& list,
                 std::string& to_edit) {
  const size_t size = list_size(settings, effect, list);
  if (size == 0) return;
  row_label(title_of(list.name));
  const std::string label = fmt::format("Edit {}##{}", size, list.name);
  if (ImGui::Button(label.c_str(), {room() - ImGui::GetFrameHeight(), 0})) {
    to_edit = list_item_path(effect, list, 0) + ".";
  }
}

void reset_button(Session& session, const std::string& prefix) {
  const Settings& settings = session.settings();
  const auto changed = [&](const Setting& setting) {
    return setting.from(Source::User) && setting.path().starts_with(prefix) &&
           setting.path() != prefix + "enabled";
  };
  if (std::ranges::none_of(settings.all(), changed) || !ImGui::Button("Reset all")) return;
  session.editor().name_step("Reset all");
  for (const Setting& setting : settings.all()) {
    if (changed(setting)) session.editor().set(setting, std::nullopt);
  }
}

void effect_body(Session& session, const Effect& effect, std::string& to_edit) {
  if (effect.error) return wrapped(effect.error->what(), color::error, Font::Small);
  const std::string prefix = effect.name + ".";
  wrapped(effect.summary, color::muted, Font::Small);
  if (!session.running(effect) && !effect.needs.empty()) {
    wrapped(fmt::format("Needs {}.", fmt::join(effect.needs, ", ")), color::warning, Font::Small);
  }
  if (session.running(effect)) lesson_button(effect);
  if (effect.variant) setting_row(session, session.settings().at(prefix + "variant"), "Variant");
  preset_row(session, effect, "", prefix);
  for (const ParamList& list : effect.lists) list_button(session.settings(), effect, list, to_edit);
  for (const Param& param : effect.params) {
    setting_row(session, session.settings().at(prefix + param.name), title_of(param.name));
  }
  reset_button(session, prefix);
}

void effect_entry(Session& session, const Effect& effect, std::string& to_edit) {
  ImGui::PushID(effect.name.c_str());
  const ImU32 tint = effect.error ? color::error : session.running(effect) ? color::text : color::muted;
  const bool open = fold(title_of(effect.name), tint, switch_width() + ImGui::GetStyle().ItemSpacing.x);
  if (!open) tooltip(effect.summary, effect.name);
  if (!effect.required && !effect.error) {
    const Setting& enabled = session.settings().at(effect.name + ".enabled");
    bool on = enabled.on();
    ImGui::SameLine();
    if (toggle("enabled", on)) session.editor().set(enabled, Value::of(on ? 1 : 0));
  }
  if (open) {
    ImGui::Indent();
    effect_body(session, effect, to_edit);
    ImGui::Unindent();
    ImGui::Spacing();
  }
  ImGui::PopID();
}

template <class Filter>
void effect_group(Session& session, const char* title, std::string& to_edit, Filter belongs) {
  bool first = true;
  for (const auto& [name, effect] : session.library().effects()) {
    if (!belongs(effect)) continue;
    if (std::exchange(first, false)) section(title);
    effect_entry(session, effect, to_edit);
  }
}

}  // namespace

std::string EffectsTab::draw(Session& session) {
  // Rows do not move while the pointer is among them.
  if (in_scene_.empty() || !ImGui::GetIO().WantCaptureMouse) {
    for (const auto& [name, effect] : session.library().effects()) {
      if (session.running(effect)) in_scene_.insert(name);
    }
  }
  const auto listed = [&](bool in_scene) {
    return [&, in_scene](const Effect& effect) {
      return !effect.pipeline && in_scene_.contains(effect.name) == in_scene;
    };
  };
  std::string to_edit;
  effect_group(session, "IN THIS SCENE", to_edit, listed(true));
  effect_group(session, "MORE EFFECTS", to_edit, listed(false));
  effect_group(session, "PIPELINE", to_edit, [](const Effect& effect) {
    return effect.pipeline && (!effect.required || effect.variant || !effect.params.empty());
  });
  return to_edit;
}

}  // namespace grotto::ui
