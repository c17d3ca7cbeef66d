#pragma once

#include <functional>

#include "play/replay.h"

namespace grotto::play {

class Game;

// A game's input, past and future. Steps that the replay holds come from it, so a game can be rebuilt after a
// seek or a reload; later ones come from `controls`, and are added to it.
struct Run {
  Replay replay;
  std::function<Input()> controls;  // without them, nothing is pressed

  void play_until(Game& game, uint32_t step);
};

// Where a game stands, as a JSON object.
std::string state_json(const Game& game);

}  // namespace grotto::play
