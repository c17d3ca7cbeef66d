#include "base/settings.h"

#include <fmt/core.h>

#include <utility>

namespace grotto {

const Value& Setting::value() const {
  for (const Source source : {Source::User, Source::Lesson, Source::Track, Source::Scene}) {
    if (const auto& value = from(source)) return *value;
  }
  return parent_ != nullptr ? parent_->value() : param_->initial;
}

Setting& Settings::add(const std::string& path, const Param& param, const Setting* parent) {
  Setting& setting = settings_.emplace_back(path, param, parent);
  by_path_[path] = &setting;
  return setting;
}

Setting* Settings::find(const std::string& path) {
  const auto found = by_path_.find(path);
  return found == by_path_.end() ? nullptr : found->second;
}

const Setting* Settings::find(const std::string& path) const {
  return const_cast<Settings&>(*this).find(path);
}

Setting& Settings::at(const std::string& path, const Place& place) {
  if (Setting* setting = find(path)) return *setting;
  if (find(path + ".enabled") != nullptr)
    throw Error(place, fmt::format(R"("{0}" is an effect; its switch is "{0}.enabled")", path));
  std::vector<std::string> paths;
  paths.reserve(settings_.size());
  for (const Setting& setting : settings_) paths.push_back(setting.path());
  throw Error(place, unknown_name("setting", path, paths));
}

const Setting& Settings::at(const std::string& path, const Place& place) const {
  return const_cast<Settings&>(*this).at(path, place);
}

void Settings::set(const Setting& setting, Source source, std::optional<Value> value) {
  // Readers hold const pointers, so that every write comes through here and is counted.
  auto& written = const_cast<Setting&>(setting);
  std::optional<Value>& slot = written.values_[static_cast<int>(source)];
  if (slot == value) return;
  slot = std::move(value);
  ++version_;
  if (source != Source::Track || !std::exchange(written.tracked_, true)) ++edits_;
}

void Settings::assign(const std::string& assignment) {
  const size_t equals = assignment.find('=');
  if (equals == std::string::npos)
    throw Error(fmt::format(R"(--set: expected PATH=VALUE, found "{}")", assignment));
  const Setting& setting = at(assignment.substr(0, equals), {"--set"});
  set(setting, Source::User, setting.param().parse(assignment.substr(equals + 1), "--set " + setting.path()));
}

void Settings::keep_user_values(const Settings& earlier) {
  for (const Setting& old : earlier.all()) {
    const Setting* now = old.from(Source::User) ? find(old.path()) : nullptr;
    if (now == nullptr) continue;
    const Param& param = now->param();
    const bool same_meaning = param.type == old.param().type && param.choices == old.param().choices;
    const bool same_in_files = now->from(Source::Scene).value_or(param.initial) ==
                               old.from(Source::Scene).value_or(old.param().initial);
    if (same_meaning && same_in_files) set(*now, Source::User, old.from(Source::User));
  }
}

}  // namespace grotto
