#pragma once

#include <set>

#include "base/settings.h"

namespace grotto {

// The settings "options.*", which belong to the user rather than to a scene. Only the window reads them.
class Options {
 public:
  static constexpr std::string_view prefix = "options.";
  // options.json in Grotto's folder under the XDG config folder.
  static Path usual_file();

  // What cannot be read keeps its default, and `problems` says why.
  explicit Options(Path file = usual_file());
  Options(const Options&) = delete;
  Options& operator=(const Options&) = delete;

  const Settings& table() const { return table_; }
  const Setting& operator[](const std::string& name) const { return table_.at(std::string(prefix) + name); }
  const Path& file() const { return file_; }
  const std::vector<std::string>& problems() const { return problems_; }

  // No value goes back to the default.
  void set(const Setting& option, std::optional<Value> value);
  // Applies "PATH=VALUE" for this run only.
  void assign(const std::string& assignment) { table_.assign(assignment); }
  // Writes the options that were set since the last call, and leaves the rest of the file as it is. A damaged
  // file is first set aside, and the message that is returned says where.
  std::string save();

 private:
  void read();

  Path file_;
  Settings table_;
  std::vector<std::string> problems_;
  std::set<const Setting*> unsaved_;
};

}  // namespace grotto
