#pragma once

#include "app/session.h"

namespace grotto {

// Goes to a time without keeping a person waiting: past the first minute, simulations start afresh.
inline void jump_to(Session& session, double seconds) {
  constexpr double longest_replay = 60;
  seconds <= longest_replay ? session.seek(seconds) : session.skip_to(seconds);
}

}  // namespace grotto
