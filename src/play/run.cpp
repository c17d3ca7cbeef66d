#include "play/run.h"

#include <fmt/format.h>

#include "play/game.h"

namespace grotto::play {
namespace {

std::string object_of(const std::vector<std::string>& members) {
  return fmt::format("{{{}}}", fmt::join(members, ", "));
}

std::string missions_json(const MissionTracker& tracker) {
  constexpr std::array states{"waiting", "active", "done", "failed"};
  std::vector<std::string> members;
  for (size_t i = 0; i < tracker.missions().size(); ++i) {
    members.push_back(fmt::format(R"({}: "{}")", json_quote(tracker.missions()[i].name),
                                  states.at(static_cast<size_t>(tracker.progress()[i].state))));
  }
  return object_of(members);
}

}  // namespace

void Run::play_until(Game& game, uint32_t step) {
  while (game.steps() < step) {
    const bool stored = game.steps() < replay.inputs.size();
    const Input input = stored ? replay.inputs[game.steps()] : (controls ? controls() : Input{});
    if (!stored && controls && replay.inputs.size() < max_replay_steps) {
      replay.inputs.resize(game.steps());
      replay.inputs.push_back(input);
    }
    game.step(input);
  }
}

std::string state_json(const Game& game) {
  std::vector<std::string> signals;
  for (const auto& [name, value] : game.signals.all())
    signals.push_back(fmt::format("{}: {}", json_quote(name), value));
  const vec3 at = game.player.position();
  return fmt::format(R"({{
  "mission_complete": {},
  "steps": {},
  "time": {},
  "player": {{"position": [{}, {}, {}], "state": {}}},
  "missions": {},
  "signals": {}
}}
)",
                     game.missions.complete(), game.steps(), game.time(), at.x, at.y, at.z,
                     json_quote(game.player.states.current()), missions_json(game.missions),
                     object_of(signals));
}

}  // namespace grotto::play
