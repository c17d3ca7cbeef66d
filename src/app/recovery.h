#pragma once

#include "base/settings.h"

// Simulations and histories outlive reloads and slider moves, and so would whatever a bad shader or value
// left in them. These put the picture right again once the cause has gone.
namespace grotto {

class Pipeline;

// Restarts each effect whose state holds a NaN or has overflowed. This waits for the GPU.
void restart_poisoned_effects(const Pipeline& pipeline);

// Notices when the user has let go of the controls.
class TuningWatcher {
 public:
  // True once after each run of changes. Call a few dozen times a second.
  bool came_to_rest(const Settings& settings);
  void note_change() { polls_left_ = polls_to_rest; }

 private:
  static constexpr int polls_to_rest = 10;
  size_t fingerprint_ = 0;
  int polls_left_ = 0;
};

}  // namespace grotto
