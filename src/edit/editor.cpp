#include "edit/editor.h"

#include <utility>

#include "edit/json_edit.h"
#include "edit/setting_text.h"
#include "scene/scene_file.h"

namespace grotto {
namespace {

constexpr size_t max_steps = 1000;

}  // namespace

void Editor::write_item_settings() {
  begin_step();
  for (const auto& [path, value] : Values(values_)) {
    const Setting* setting = world_->settings.find(path);
    if (value && setting != nullptr && belongs_to_item(*world_, *setting)) move_to_text(*setting);
  }
}

void Editor::change(const Address& address, const Document::Rewrite& edit) {
  write_item_settings();
  document_.set_root(address.file, edit(with_switch_opened(document_.file(address.file).root, address.path)));
}

void Editor::set(const Address& address, std::string_view json) {
  const JsonText value = parse_json_text(json, "value");
  change(address, [&](const JsonText& root) { return with_set(root, address.path, value); });
}

Address Editor::insert(const Address& list, size_t index, std::string_view json) {
  const JsonText value = parse_json_text(json, "value");
  change(list, [&](const JsonText& root) { return with_inserted(root, list.path, index, value); });
  return list / std::min(index, document_.count(list) - 1);
}

void Editor::remove(const Address& address) {
  if (document_.find(address) == nullptr) return;
  change(address, [&](const JsonText& root) { return with_removed(root, address.path); });
}

void Editor::set(const Setting& setting, std::optional<Value> value) {
  if (setting.from(Source::User) == value) return;
  name_step("Set " + setting.path());
  begin_step();
  original_.try_emplace(setting.path(), setting.from(Source::User));
  values_[setting.path()] = value;
  if (!pending()) good_.values[setting.path()] = value;
  world_->settings.set(setting, Source::User, std::move(value));
}

void Editor::name_step(const std::string& name) {
  if (next_name_.empty()) next_name_ = name;
}

void Editor::begin_step() {
  if (!open_) open_ = Step{{}, document_.snapshot(), values_};
}

void Editor::end_step() {
  const std::string name = std::exchange(next_name_, {});
  std::optional<Step> step = std::exchange(open_, {});
  if (!step) return;
  bool changed = step->values != values_;
  for (size_t i = 0; i < step->text.size(); ++i)
    changed = changed || step->text[i].root != document_.file(i).root;
  if (!changed) return;
  step->name = name.empty() ? "Edit" : name;
  done_.push_back(std::move(*step));
  if (done_.size() > max_steps) done_.pop_front();
  undone_.clear();
}

void Editor::cancel_step() {
  next_name_.clear();
  if (auto step = std::exchange(open_, {})) swap_with(*step);
}

std::string Editor::undo_name() const {
  if (open_) return next_name_.empty() ? "Edit" : next_name_;
  return done_.empty() ? "" : done_.back().name;
}

void Editor::undo() {
  end_step();
  if (done_.empty()) return;
  swap_with(undone_.emplace_back(std::move(done_.back())));
  done_.pop_back();
}

void Editor::redo() {
  end_step();
  if (undone_.empty()) return;
  swap_with(done_.emplace_back(std::move(undone_.back())));
  undone_.pop_back();
}

void Editor::swap_with(Step& step) {
  document_.restore(std::exchange(step.text, document_.snapshot()));
  std::swap(step.values, values_);
  // While the World is behind, a path may still mean another item.
  if (!pending()) mark_shown();
}

void Editor::apply_values() const {
  for (const auto& [path, original] : original_) {
    const Setting* setting = world_->settings.find(path);
    const auto given = values_.find(path);
    if (setting != nullptr)
      world_->settings.set(*setting, Source::User, given != values_.end() ? given->second : original);
  }
}

bool Editor::text_modified() const {
  if (modified_at_.first != document_.revision())
    modified_at_ = {document_.revision(), !document_.modified_files().empty()};
  return modified_at_.second;
}

std::vector<const Setting*> Editor::unsaved_settings() const {
  std::vector<const Setting*> unsaved;
  for (const auto& [path, value] : values_) {
    const Setting* setting = world_->settings.find(path);
    if (setting == nullptr || !value || path == "quality" || setting->from(Source::User) != value) continue;
    const bool as_in_scene = !setting->from(Source::Track) && value == setting->from(Source::Scene);
    const bool given_up = unplaced_.contains(path) && unplaced_.at(path) == value;
    if (!as_in_scene && !given_up && value != original_.at(path)) unsaved.push_back(setting);
  }
  return unsaved;
}

bool Editor::move_to_text(const Setting& setting) {
  if (!write_setting(document_, built_, *world_, setting)) return false;
  values_.erase(setting.path());
  original_[setting.path()].reset();
  return true;
}

std::vector<std::string> Editor::write_settings() {
  std::vector<std::string> left_out;
  for (const Setting* setting : unsaved_settings()) {
    if (!move_to_text(*setting)) left_out.push_back(setting->path());
  }
  if (!pending()) mark_shown();
  return left_out;
}

void Editor::forget_settings(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) unplaced_[path] = values_[path];
}

// Each save from outside keeps a version of the file, for the steps of the history that have not met it yet.
void Editor::free_old_versions() {
  constexpr size_t most_kept = 16;
  std::vector<Document::Snapshot*> snapshots{&good_.text};
  for (Step& step : done_) snapshots.push_back(&step.text);
  for (Step& step : undone_) snapshots.push_back(&step.text);
  if (open_) snapshots.push_back(&open_->text);
  if (snapshots.size() == 1 || document_.rewrites_kept() > most_kept) document_.forget_rewrites(snapshots);
}

Document& Editor::source() {
  free_old_versions();
  document_.edited_elsewhere = !unsaved_settings().empty();
  return document_;
}

void Editor::attach(World& world, bool files_changed) {
  world_ = &world;
  document_.use(world.file->files);
  built_ = document_.snapshot();
  inexact_ = false;
  patchable_ = true;
  modified_at_ = {};
  if (files_changed) follow_settings();
  mark_shown();
}

void Editor::mark_shown() {
  shown_ = document_.snapshot();
  if (!inexact_) good_ = {{}, shown_, values_};
  shown_revision_ = document_.revision();
  apply_values();
}

void Editor::revert() {
  document_.restore(good_.text);
  values_ = good_.values;
  shown_revision_ = document_.revision();
  inexact_ = false;
  apply_values();
}

void Editor::follow_settings() {
  for (auto& [path, original] : original_) {
    const Setting* setting = world_->settings.find(path);
    if (setting == nullptr) continue;
    const auto given = values_.find(path);
    (given != values_.end() ? given->second : original) = setting->from(Source::User);
  }
  std::erase_if(values_, [&](const auto& entry) { return entry.second == original_.at(entry.first); });
  good_.values = values_;
}

std::optional<Patch> Editor::patch_world() {
  const auto patch = patchable_ ? grotto::patch_world(*world_, shown_, document_) : std::nullopt;
  patchable_ = patch.has_value();  // a patch that stops half way leaves a World that matches no text
  if (!patch) return {};
  inexact_ = inexact_ || patch->inexact;
  mark_shown();
  return patch;
}

}  // namespace grotto
