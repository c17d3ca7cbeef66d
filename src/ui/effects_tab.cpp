#include "ui/effects_tab.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ui/notices.h"
#include "ui/setting_row.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr size_t max_items_shown = 100;

// What only the other presets name goes back to its default, so that the order of picking does not matter.
void apply_preset(Settings& settings, const std::string& prefix, const std::vector<Json>& presets,
                  size_t index) {
  for (const Json& preset : presets) {
    for (const Json& member : preset.members()) {
      const Setting* setting = settings.find(prefix + member.key());
      if (setting == nullptr) continue;
      const auto value = presets[index].find(member.key());
      settings.set(*setting, Source::User, value ? setting->param().read(*value) : setting->param().initial);
    }
  }
}

void preset_row(Session& session, const Effect& effect, const std::string& list, const std::string& prefix) {
  const auto found = effect.presets.find(list);
  if (found == effect.presets.end() || found->second.empty()) return;
  std::vector<std::string> titles;
  for (const Json& preset : found->second) titles.push_back(title_of(preset.key()));
  row_label("Preset");
  ImGui::SetNextItemWidth(room() - ImGui::GetFrameHeight());
  if (const auto picked = menu("preset", "Choose", titles)) {
    toast_errors([&] { apply_preset(session.settings(), prefix, found->second, *picked); });
  }
}

void param_rows(Session& session, const std::string& prefix, const std::vector<Param>& params) {
  for (const Param& param : params) {
    setting_row(session, session.settings().at(prefix + param.name), title_of(param.name));
  }
}

void list_rows(Session& session, const Effect& effect, const ParamList& list) {
  const size_t size = list_size(session.settings(), effect, list);
  for (size_t index = 0; index < std::min(size, max_items_shown); ++index) {
    if (!fold(fmt::format("{} {}", title_of(list.name), index), color::muted)) continue;
    const std::string prefix = list_item_path(effect, list, index) + ".";
    ImGui::PushID(prefix.c_str());
    ImGui::Indent();
    preset_row(session, effect, list.name, prefix);
    param_rows(session, prefix, list.fields);
    ImGui::Unindent();
    ImGui::PopID();
  }
  if (size > max_items_shown) wrapped(fmt::format("Search to find the other {}.", size - max_items_shown));
}

void reset_button(Settings& settings, const std::string& prefix) {
  const auto changed = [&](const Setting& setting) {
    return setting.from(Source::User) && setting.path().starts_with(prefix) &&
           setting.path() != prefix + "enabled";
  };
  if (std::ranges::none_of(settings.all(), changed) || !ImGui::Button("Reset all")) return;
  for (const Setting& setting : settings.all()) {
    if (changed(setting)) settings.set(setting, Source::User, std::nullopt);
  }
}

void effect_body(Session& session, const Effect& effect) {
  if (effect.error) return wrapped(effect.error->what(), color::error, Font::Small);
  const std::string prefix = effect.name + ".";
  wrapped(effect.summary, color::muted, Font::Small);
  if (!session.running(effect) && !effect.needs.empty()) {
    wrapped(fmt::format("Needs {}.", fmt::join(effect.needs, ", ")), color::warning, Font::Small);
  }
  if (effect.variant) setting_row(session, session.settings().at(prefix + "variant"), "Variant");
  preset_row(session, effect, "", prefix);
  param_rows(session, prefix, effect.params);
  for (const ParamList& list : effect.lists) list_rows(session, effect, list);
  reset_button(session.settings(), prefix);
}

void effect_entry(Session& session, const Effect& effect) {
  ImGui::PushID(effect.name.c_str());
  const ImU32 tint = effect.error ? color::error : session.running(effect) ? color::text : color::muted;
  const bool open = fold(title_of(effect.name), tint, switch_width() + ImGui::GetStyle().ItemSpacing.x);
  if (!open) tooltip(effect.summary, effect.name);
  if (!effect.required && !effect.error) {
    const Setting& enabled = session.settings().at(effect.name + ".enabled");
    bool on = enabled.on();
    ImGui::SameLine();
    if (toggle("enabled", on)) session.settings().set(enabled, Source::User, Value::of(on ? 1 : 0));
  }
  if (open) {
    ImGui::Indent();
    effect_body(session, effect);
    ImGui::Unindent();
    ImGui::Spacing();
  }
  ImGui::PopID();
}

template <class Filter>
void effect_group(Session& session, const char* title, Filter belongs) {
  bool first = true;
  for (const auto& [name, effect] : session.library().effects()) {
    if (!belongs(effect)) continue;
    if (std::exchange(first, false)) section(title);
    effect_entry(session, effect);
  }
}

}  // namespace

void EffectsTab::draw(Session& session) {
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
  effect_group(session, "IN THIS SCENE", listed(true));
  effect_group(session, "MORE EFFECTS", listed(false));
  effect_group(session, "PIPELINE", [](const Effect& effect) {
    return effect.pipeline && (!effect.required || effect.variant || !effect.params.empty());
  });
}

}  // namespace grotto::ui
