#pragma once

#include "play/mission_tracker.h"

namespace grotto::ui {

// The missions under way, at the top left, and a banner when the last one ends.
void draw_missions(const play::MissionTracker& tracker);

}  // namespace grotto::ui
