#include "play/mechanics.h"

#include <algorithm>

#include "play/colliders.h"
#include "scene/scene_file.h"

namespace grotto::play {
namespace {

struct Key {
  std::string name;
  void (*read)(Game&, const Json&);
};

void read_camera(Game& game, const Json& json) { game.camera.read(json); }
void read_player(Game& game, const Json& json) { game.player.read(json); }
void read_mission_tree(Game& game, const Json& json) {
  game.missions = MissionTracker(read_missions(json, game.targets));
}

// In the order that they are read and stepped.
// clang-format off
const std::vector<Key> keys{
    {"water", read_water},
    {"camera", read_camera},
    {"player", read_player},
    {"glider", read_glider},
    {"updrafts", read_updraft},
    {"usables", read_usable},
    {"pickups", read_pickup},
    {"torch", read_torch},
    {"fires", read_fire},
    {"moles", read_moles},
    {"bats", read_bats},
    {"eels", read_eel},
    {"merging", read_merging},
    {"guards", read_guard},
    {"inhibitor", read_inhibitor},
    {"sonar", read_sonar},
    {"paralyser", read_paralyser},
    {"binoculars", read_binoculars},
    {"decoy", read_decoy},
    {"radar", read_radar},
    {"zones", read_zone},
    {"interests", read_interest},
    {"drives", read_drive},
    {"missions", read_mission_tree},
};
// clang-format on

// The items of arrays add up over the layers. Any other value replaces what came before; `false`, with
// nothing.
std::vector<Json> values_of(const World& world, const std::string& key) {
  std::vector<Json> values;
  for (const Json& json : world.file->play) {
    if (json.key() != key) continue;
    if (!json.is(Json::Kind::Array)) values.clear();
    if (json.is(Json::Kind::Bool) && !json.boolean()) continue;
    std::ranges::copy(one_or_many(json), std::back_inserter(values));
  }
  return values;
}

void refuse_unknown_keys(const World& world) {
  std::vector<std::string> known{"layers", "without", "colliders"};
  for (const Key& key : keys) known.push_back(key.name);
  for (const Json& json : world.file->play) {
    if (std::ranges::count(known, json.key()) == 0) json.fail(unknown_name("key", json.key(), known));
  }
}

}  // namespace

void add_mechanics(Game& game) {
  refuse_unknown_keys(game.world);
  add_colliders(game, values_of(game.world, "colliders"));
  for (const Key& key : keys) {
    for (const Json& json : values_of(game.world, key.name)) key.read(game, json);
  }
}

}  // namespace grotto::play
