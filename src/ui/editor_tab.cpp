#include "ui/editor_tab.h"

#include <fmt/core.h>

#include <algorithm>

#include "ui/item_file.h"
#include "ui/key_editors.h"
#include "ui/notices.h"
#include "ui/presets.h"
#include "ui/setting_row.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr size_t max_items_listed = 200;

// "Particles: emitters 3 (sparks)".
std::string item_title(const Settings& settings, const Effect& effect, const ParamList& list,
                       const std::string& prefix) {
  std::string words = prefix.substr(effect.name.size() + 1);
  std::ranges::replace(words, '.', ' ');
  const std::string preset = nearest_preset(settings, effect, list.name, prefix);
  return fmt::format("{}: {}{}", title_of(effect.name), words, preset.empty() ? "" : "(" + preset + ")");
}

std::string default_file(std::string prefix) {
  std::replace(prefix.begin(), prefix.end() - 1, '.', '-');
  return prefix + "json";
}

bool half_button(const char* label, bool first) {
  if (!first) ImGui::SameLine();
  return ImGui::Button(label, {first ? (room() - ImGui::GetStyle().ItemSpacing.x) / 2 : room(), 0});
}

void field_rows(Session& session, const ParamList& list, const std::string& prefix) {
  for (const Param& field : list.fields) {
    if (has_keys(field))
      setting_row(session, session.settings().at(prefix + field.name), title_of(field.name));
  }
  if (std::ranges::any_of(list.fields, has_keys)) {
    wrapped("Click adds a key, drag moves it, right-click removes it.", color::muted, Font::Small);
  }
  for (const Param& field : list.fields) {
    if (!has_keys(field))
      setting_row(session, session.settings().at(prefix + field.name), title_of(field.name));
  }
}

}  // namespace

void EditorTab::collect(Session& session) {
  const Settings& settings = session.settings();
  if (generation_ == session.generation()) return;
  generation_ = session.generation();
  items_.clear();
  titles_.clear();
  for (const auto& [name, effect] : session.library().effects()) {
    for (const ParamList& list : effect.lists) {
      for (size_t i = 0; i < std::min(list_size(settings, effect, list), max_items_listed); ++i) {
        items_.push_back({&effect, &list, list_item_path(effect, list, i) + "."});
        titles_.push_back(item_title(settings, effect, list, items_.back().prefix));
      }
    }
  }
}

const EditorTab::Item& EditorTab::item_menu(const Settings& settings) {
  // With nothing chosen yet, an item with curves shows best what the editor is for.
  const auto found = std::ranges::find_if(items_, [&](const Item& item) {
    return chosen_.empty() ? std::ranges::any_of(item.list->fields, has_keys) : item.prefix == chosen_;
  });
  const size_t index = found == items_.end() ? 0 : found - items_.begin();
  const Item& item = items_[index];
  titles_[index] = item_title(settings, *item.effect, *item.list, item.prefix);
  ImGui::SetNextItemWidth(room());
  if (const auto picked = menu("item", titles_[index], titles_)) {
    chosen_ = items_[*picked].prefix;
    asking_ = false;
  }
  return item;
}

void EditorTab::file_rows(Session& session, const Item& item) {
  const std::string unnamed = default_file(item.prefix);
  row_label("Save as");
  ImGui::SetNextItemWidth(room() - ImGui::GetFrameHeight());
  if (ImGui::InputTextWithHint("##file", unnamed.c_str(), &file_)) asking_ = false;
  const Path file = file_.empty() ? unnamed : file_;
  if (asking_) {
    // Cancel lies where Save did, so that a double click replaces nothing.
    if (half_button("Replace", true)) save(session, item, file);
    if (half_button("Cancel", false)) asking_ = false;
    wrapped(file.string() + " exists already. Replace it?", color::warning, Font::Small);
    return;
  }
  if (half_button("Restart", true)) session.seek(0);
  tooltip("Restart the clock (Backspace)");
  if (half_button("Save", false)) {
    std::error_code unreadable;
    asking_ = exists(file, unreadable);
    if (!asking_) save(session, item, file);
  }
  tooltip("Write a JSON file that a scene can name in this list");
}

void EditorTab::save(Session& session, const Item& item, const Path& file) {
  asking_ = false;
  toast_errors([&] {
    save_item(file, session.settings(), *item.list, item.prefix);
    announce_saved(file);
  });
}

void EditorTab::draw(Session& session) {
  collect(session);
  if (items_.empty()) {
    return wrapped("Emitters, and the items of other effects' lists, are edited here. This scene has none.");
  }
  const Item& item = item_menu(session.settings());
  preset_row(session, *item.effect, item.list->name, item.prefix);
  file_rows(session, item);
  ImGui::Separator();
  begin_child("fields", vec2(0));
  field_rows(session, *item.list, item.prefix);
  ImGui::EndChild();
}

}  // namespace grotto::ui
