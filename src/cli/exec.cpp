#include "cli/exec.h"

#include <fmt/core.h>

#include "base/output.h"
#include "cli/diagnostics.h"

namespace grotto::cli {

ScriptedSession::ScriptedSession(const SessionOptions& options)
    : session_options_(options), session_(std::make_unique<Session>(options)) {
  print_warnings(session_->warnings());
}

void ScriptedSession::run(const std::vector<std::string>& scripts) { Commands().exec(*this, scripts); }

void ScriptedSession::load(const std::string& target, bool discard) {
  if (!discard && session_->editor().modified()) throw unsaved_edits();
  // The camera and the settings were meant for the first scene.
  session_ = std::make_unique<Session>(SessionOptions{.target = {target},
                                                      .size = session_options_.size,
                                                      .quality = session_options_.quality,
                                                      .effect_folders = session_options_.effect_folders});
  print_warnings(session_->warnings());
}

void ScriptedSession::print(const std::string& line) {
  fmt::print("{}\n", line);
  flush_standard_output();
}

Options& ScriptedSession::options() {
  if (!options_) print_warnings(options_.emplace().problems());
  return *options_;
}

}  // namespace grotto::cli
