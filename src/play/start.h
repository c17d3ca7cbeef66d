#pragma once

#include "base/math.h"

namespace grotto::play {

class Game;

struct Start {
  vec3 position{0};
  float heading = 0;
};

// For a scene that does not say: level, open ground near the first camera, facing the way that it does.
// Where there is none, it adds an unseen floor.
Start find_start(Game& game);

}  // namespace grotto::play
