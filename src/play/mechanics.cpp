#include "play/mechanics.h"

#include <algorithm>

#include "play/colliders.h"
#include "scene/scene_file.h"

namespace grotto::play {
namespace {

struct PlayKey {
  std::string name;
  void (*read)(Game&, const Json&);
  std::string doc, type;  // of one value, for the JSON Schema; data/schema/game.json needs an example
};

void read_camera(Game& game, const Json& json) { game.camera.read(json); }
void read_player(Game& game, const Json& json) { game.player.read(json); }
void read_mission_tree(Game& game, const Json& json) {
  game.missions = MissionTracker(read_missions(json, game.targets));
}

// In the order that they are read and stepped.
// clang-format off
const std::vector<PlayKey> play_keys{
    {"water", read_water, "What the player swims in", "play_water"},
    {"camera", read_camera, "How the camera follows", "play_camera"},
    {"player", read_player, "Where the player starts and how it moves", "player"},
    {"glider", read_glider, "Lets the player glide", "glider"},
    {"updrafts", read_updraft, "Air that lifts a glider", "updraft"},
    {"usables", read_usable, "Levers and the like", "usable"},
    {"pickups", read_pickup, "Things to collect", "pickup"},
    {"torch", read_torch, "A torch to light at fires", "torch"},
    {"fires", read_fire, "Fires that light a torch, or wait for one", "fire"},
    {"moles", read_moles, "Biters that flee from heat", "moles"},
    {"bats", read_bats, "A swarm that knocks a glider about", "bats"},
    {"eels", read_eel, "Hiders that strike at a swimmer", "eel"},
    {"merging", read_merging, "Lets the player merge with shadows", "merging"},
    {"guards", read_guard, "Creatures that patrol and watch", "guard"},
    {"inhibitor", read_inhibitor, "The guards' bolt, which blocks the player's powers", "inhibitor"},
    {"sonar", read_sonar, "A gadget: a pulse that shows what is hidden", "sonar"},
    {"paralyser", read_paralyser, "A gadget that stops a guard", "paralyser"},
    {"binoculars", read_binoculars, "A gadget that zooms the view", "binoculars"},
    {"decoy", read_decoy, "A gadget: a double that draws guards away", "decoy"},
    {"radar", read_radar, "Shows the guards as blips", "radar"},
    {"zones", read_zone, "Places with hints, checkpoints or signals", "zone"},
    {"interests", read_interest, "Places to look at", "any"},
    {"drives", read_drive, "Turn signals into settings", "drive"},
    {"missions", read_mission_tree, "Missions by name", "mission{}"},
};
// clang-format on

// The keys that are read before those.
const std::vector<Form::Entry> early_keys{{"layers", "Scene files that load only for play", "string+"},
                                          {"without", "Names of objects that play leaves out", "string+"},
                                          {"colliders", "Change what things collide as", "bool | collider+"}};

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
  std::vector<std::string> known;
  std::ranges::transform(play_form().keys, std::back_inserter(known), &Form::Entry::name);
  for (const Json& json : world.file->play) {
    if (std::ranges::count(known, json.key()) == 0) json.fail(unknown_name("key", json.key(), known));
  }
}

}  // namespace

Form play_form() {
  Form form{early_keys};
  for (const PlayKey& key : play_keys) form.keys.push_back({key.name, key.doc, "bool | " + key.type + "+"});
  return form;
}

void add_mechanics(Game& game) {
  refuse_unknown_keys(game.world);
  add_colliders(game, values_of(game.world, "colliders"));
  for (const PlayKey& key : play_keys) {
    for (const Json& json : values_of(game.world, key.name)) key.read(game, json);
  }
}

}  // namespace grotto::play
