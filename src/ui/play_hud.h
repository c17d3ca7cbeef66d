#pragma once

#include "play/hud.h"
#include "play/mission_tracker.h"
#include "scene/world.h"

namespace grotto::ui {

// Draws over the picture, and under every window. `camera` is the one that the picture was drawn from.
void draw_hud(const play::Hud& hud, const play::MissionTracker& missions, const Camera& camera);

}  // namespace grotto::ui
