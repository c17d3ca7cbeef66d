#pragma once

#include <set>

#include "base/files.h"

namespace grotto {

// Reports changed files once they have stopped changing, so that a half-written save is not loaded.
class Watcher {
 public:
  // An editor that truncates or renames a file away may take this long to put the new text in its place.
  static constexpr int polls_for_a_gap = 10;

  void watch(std::map<Path, Stamp> stamps) { seen_ = std::move(stamps); }
  void watch_also(std::map<Path, Stamp> stamps) { seen_.merge(stamps); }
  // Call a few dozen times a second.
  bool poll();

 private:
  std::map<Path, Stamp> seen_;
  std::set<Path> changed_;  // since the last report
  int64_t quiet_polls_ = 0;
};

}  // namespace grotto
