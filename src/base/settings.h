#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/param.h"

namespace grotto {

// Who wrote a value. A later source hides an earlier one, so a slider wins over a track.
enum class Source { Scene, Track, Lesson, User };

class Setting {
 public:
  Setting(std::string path, const Param& param, const Setting* parent)
      : path_(std::move(path)), param_(&param), parent_(parent) {}

  const std::string& path() const { return path_; }
  const Param& param() const { return *param_; }
  // From the last source that has one, else from the parent, else the parameter's default.
  const Value& value() const;
  const std::optional<Value>& from(Source source) const { return values_[static_cast<int>(source)]; }
  float number() const { return static_cast<float>(value().number.x); }
  vec4 vector() const { return value().number; }
  bool on() const { return value().number.x != 0; }
  // Whether a track has ever written it or its parent.
  bool tracked() const { return tracked_ || (parent_ != nullptr && parent_->tracked()); }

 private:
  friend class Settings;
  std::string path_;
  const Param* param_;
  const Setting* parent_;
  bool tracked_ = false;
  std::optional<Value> values_[4];
};

// The one table that scenes, tracks, sliders and --set write to, by dotted path. Settings never move, so
// readers keep pointers to them. The Params must outlive the table.
class Settings {
 public:
  // `parent` supplies the value until a source gives this setting its own.
  Setting& add(const std::string& path, const Param& param, const Setting* parent = nullptr);

  Setting* find(const std::string& path);
  const Setting* find(const std::string& path) const;
  // Throws an Error with the nearest path.
  Setting& at(const std::string& path, const Place& place = {});
  const Setting& at(const std::string& path, const Place& place = {}) const;
  // In the order added.
  const std::deque<Setting>& all() const { return settings_; }

  // No value takes the source's value away.
  void set(const Setting& setting, Source source, std::optional<Value> value);
  // Applies "PATH=VALUE" as the user.
  void assign(const std::string& assignment);
  // Copies the user's values from an earlier load, but not where the files now give another value.
  void keep_user_values(const Settings& earlier);

  // Grows whenever any value changes.
  uint64_t version() const { return version_; }
  // Likewise, but not as tracks move on. While it stands still, only `tracked` settings change.
  uint64_t edits() const { return edits_; }

 private:
  std::deque<Setting> settings_;
  std::unordered_map<std::string, Setting*> by_path_;
  uint64_t version_ = 1, edits_ = 1;
};

}  // namespace grotto
