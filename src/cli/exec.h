#pragma once

#include "app/commands.h"

namespace grotto::cli {

// A scene with no window, after the commands of --exec have run on it. Their output goes to standard output.
class ScriptedSession : private CommandHost {
 public:
  explicit ScriptedSession(const SessionOptions& options);

  Session& session() override { return *session_; }
  // Runs the commands. Throws an Error at the first that fails.
  void run(const std::vector<std::string>& scripts);

 private:
  void load(const std::string& target, bool discard) override;
  void print(const std::string& line) override;
  Options& options() override;

  SessionOptions session_options_;
  std::unique_ptr<Session> session_;
  std::optional<Options> options_;  // read only if a command asks
};

}  // namespace grotto::cli
