#include "ui/presets.h"

#include <algorithm>
#include <span>

#include "ui/notices.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

std::span<const Json> presets_of(const Effect& effect, const std::string& list) {
  const auto found = effect.presets.find(list);
  return found == effect.presets.end() ? std::span<const Json>() : found->second;
}

// What only the other presets name goes back to its default, so that the order of picking does not matter.
void apply_preset(Session& session, const std::string& prefix, std::span<const Json> presets, size_t index) {
  session.editor().name_step("Preset " + presets[index].key());
  for (const Json& preset : presets) {
    for (const Json& member : preset.members()) {
      const Setting* setting = session.settings().find(prefix + member.key());
      if (setting == nullptr) continue;
      const auto value = presets[index].find(member.key());
      session.editor().set(*setting, value ? setting->param().read(*value) : setting->param().initial);
    }
  }
}

double share_in_use(const Settings& settings, const std::string& prefix, const Json& preset) {
  try {
    const std::vector<Json> members = preset.members();
    const auto in_use = std::ranges::count_if(members, [&](const Json& member) {
      const Setting* setting = settings.find(prefix + member.key());
      return setting != nullptr && setting->value() == setting->param().read(member);
    });
    return static_cast<double>(in_use) / std::max(static_cast<double>(members.size()), 1.0);
  } catch (const Error&) {
    return 0;  // a broken preset reports its error when it is picked
  }
}

}  // namespace

std::string nearest_preset(const Settings& settings, const Effect& effect, const std::string& list,
                           const std::string& prefix) {
  std::string nearest;
  double best = 0.5;
  for (const Json& preset : presets_of(effect, list)) {
    const double share = share_in_use(settings, prefix, preset);
    if (share <= best) continue;
    best = share;
    nearest = preset.key();
  }
  return nearest;
}

void preset_row(Session& session, const Effect& effect, const std::string& list, const std::string& prefix) {
  const auto presets = presets_of(effect, list);
  if (presets.empty()) return;
  std::vector<std::string> titles;
  for (const Json& preset : presets) titles.push_back(title_of(preset.key()));
  row_label("Preset");
  ImGui::SetNextItemWidth(room() - ImGui::GetFrameHeight());
  if (const auto picked = menu("preset", "Choose", titles)) {
    toast_errors([&] { apply_preset(session, prefix, presets, *picked); });
  }
}

}  // namespace grotto::ui
