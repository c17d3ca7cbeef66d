#pragma once

#include "base/forms.h"
#include "play/game.h"

// Each of these reads one key of "play", or one item of it, and is in the file of that mechanic.
namespace grotto::play {

void read_water(Game& game, const Json& json);
void read_glider(Game& game, const Json& json);
void read_updraft(Game& game, const Json& json);
void read_torch(Game& game, const Json& json);
void read_fire(Game& game, const Json& json);
void read_moles(Game& game, const Json& json);
void read_bats(Game& game, const Json& json);
void read_eel(Game& game, const Json& json);
void read_merging(Game& game, const Json& json);
void read_guard(Game& game, const Json& json);
void read_inhibitor(Game& game, const Json& json);
void read_sonar(Game& game, const Json& json);
void read_paralyser(Game& game, const Json& json);
void read_binoculars(Game& game, const Json& json);
void read_decoy(Game& game, const Json& json);
void read_radar(Game& game, const Json& json);
void read_usable(Game& game, const Json& json);
void read_pickup(Game& game, const Json& json);
void read_zone(Game& game, const Json& json);
void read_interest(Game& game, const Json& json);
void read_drive(Game& game, const Json& json);

// The keys of "play".
Form play_form();
// Reads all of "play".
void add_mechanics(Game& game);

}  // namespace grotto::play
