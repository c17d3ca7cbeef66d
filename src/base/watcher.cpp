#include "base/watcher.h"

#include <algorithm>
#include <utility>

namespace grotto {

bool Watcher::poll() {
  ++quiet_polls_;
  for (auto& [path, stamp] : seen_) {
    const Stamp now = Stamp::of(path);
    if (std::exchange(stamp, now) == now) continue;
    quiet_polls_ = 0;
    changed_.insert(path);
  }
  const bool gap = std::ranges::any_of(changed_, [](const Path& path) { return Stamp::of(path).size == 0; });
  if (changed_.empty() || quiet_polls_ < (gap ? polls_for_a_gap : 1)) return false;
  changed_.clear();
  return true;
}

}  // namespace grotto
