#pragma once

#include "play/game.h"

namespace grotto::play {

// Adds the items of "colliders", then the triangles of every other fixed instance that looks solid.
void add_colliders(Game& game, const std::vector<Json>& items);

}  // namespace grotto::play
