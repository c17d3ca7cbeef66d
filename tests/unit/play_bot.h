#pragma once

#include <fmt/core.h>

#include "play/run.h"
#include "play_support.h"

namespace grotto::test {

// Plays a route from place to place, and keeps its input.
class Bot : public PlayFixture {
 public:
  void press(const Input& input) {
    replay.inputs.push_back(input);
    game->step(input);
  }

  void keep(const Input& input, float seconds) {
    for (const double end = game->time() + seconds; game->time() < end;) press(input);
  }

  void use() {
    keep({}, 0.3F);
    REQUIRE(!game->hud.prompts.empty());
    keep(Input().hold(Action::Interact), 0.1F);
  }

  // Turns at an even rate, which keeps the replay short.
  ivec2 turn_toward(vec2 place, float pitch) const {
    const float heading = play::heading_of(vec3(place.x, 0, place.y) - at());
    const vec2 off = glm::degrees(vec2(std::remainder(game->camera.heading - heading, glm::two_pi<float>()),
                                       glm::radians(pitch) - game->camera.pitch));
    const vec2 rate(2.5F, 1);
    return {glm::trunc(glm::clamp(off / rate, -1.0F, 1.0F)) * rate * float{Input::look_units}};
  }

  void face(vec2 place, float pitch = level_gaze, Input input = {}) {
    while ((input.look = turn_toward(place, pitch)) != ivec2(0)) press(input);
  }

  // To a place, as X and Z.
  void go(vec2 place, Input input = {}, float pitch = level_gaze) {
    const double end = game->time() + 15;
    while (glm::distance(vec2(at().x, at().z), place) > 0.5F) {
      REQUIRE_MESSAGE(game->time() < end,
                      fmt::format("on the way to {} {}\n{}", place.x, place.y, state_json(*game)));
      const vec3 way = play::direction_of(vec3(place.x, at().y, place.y) - at());
      input.look = turn_toward(place, pitch);
      input.move.y = glm::dot(way, game->camera.forward()) > 0.85F ? Input::full_move : 0;
      press(input);
    }
  }

  // Writes the input to the file that GROTTO_RECORD names, if it names one.
  void record() {
    replay.target = world->name;
    if (const char* file = std::getenv("GROTTO_RECORD")) write_file(file, replay.format());
  }

  static constexpr float level_gaze = -12;
  const Input diving = Input().hold(Action::Dive);
  const Input rising = Input().hold(Action::Jump);
  play::Replay replay;
};

}  // namespace grotto::test
