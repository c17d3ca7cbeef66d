#include "ui/setting_groups.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <sstream>

#include "ui/setting_row.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

// A scene can have far more than a panel can draw every frame.
constexpr size_t max_groups = 400;
constexpr size_t max_matches = 200;

std::string upper_case(std::string words) {
  for (char& letter : words) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return words;
}

std::vector<std::string> words_of(const std::string& query) {
  std::istringstream stream(upper_case(query));
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

bool of_scene(const std::string& path) {
  return path.starts_with("materials.") || path.starts_with("lights.") || path.starts_with("objects.");
}

// "materials.stone" for "materials.stone.sway.bend", and "water" for "water.level".
std::string owner_of(const std::string& path) {
  return path.substr(0, of_scene(path) ? path.find('.', path.find('.') + 1) : path.rfind('.'));
}

}  // namespace

void SettingGroups::collect(Session& session) {
  const auto words = words_of(query_);
  const auto wanted = [&](const Setting& setting) {
    if (query_.empty()) return of_scene(setting.path());
    const Effect* effect = session.library().find(owner_of(setting.path()));
    if (effect != nullptr && effect->required && &setting.param() == &effect->enabled) return false;
    const std::string path = upper_case(setting.path());
    return std::ranges::all_of(words, [&](const auto& word) { return path.find(word) != std::string::npos; });
  };
  std::map<std::string, std::vector<const Setting*>> by_owner;
  size_t matches = 0;
  cut_short_ = false;
  for (const Setting& setting : session.settings().all()) {
    if (!wanted(setting)) continue;
    cut_short_ = query_.empty() ? by_owner.size() > max_groups : ++matches > max_matches;
    if (cut_short_) break;
    by_owner[owner_of(setting.path())].push_back(&setting);
  }
  groups_.clear();
  for (auto& [path, settings] : by_owner) groups_.push_back({path, std::move(settings)});
}

void SettingGroups::draw_rows(Session& session, const Group& group) {
  for (const Setting* setting : group.settings) {
    std::string label = setting->path().substr(setting->path() == group.path ? 0 : group.path.size() + 1);
    std::ranges::replace(label, '.', ' ');
    setting_row(session, *setting, title_of(label));
  }
}

void SettingGroups::draw(Session& session, const std::string& query) {
  if (query != query_ || session.generation() != generation_) {
    query_ = query;
    generation_ = session.generation();
    collect(session);
  }
  std::string kind;
  for (const Group& group : groups_) {
    if (!query.empty()) {
      section(group.path);
      draw_rows(session, group);
      continue;
    }
    const size_t dot = group.path.find('.');
    if (kind != group.path.substr(0, dot)) section(upper_case(kind = group.path.substr(0, dot)));
    ImGui::PushID(kind.c_str());
    if (fold(title_of(group.path.substr(dot + 1)))) {
      ImGui::Indent();
      draw_rows(session, group);
      ImGui::Unindent();
    }
    ImGui::PopID();
  }
  if (groups_.empty() && !query.empty()) wrapped("No setting has these words in its path.");
  if (cut_short_) wrapped("There are more. Search to narrow the list.");
}

}  // namespace grotto::ui
