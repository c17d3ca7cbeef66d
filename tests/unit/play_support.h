#pragma once

#include <doctest/doctest.h>

#include "play/game.h"
#include "support.h"

namespace grotto::test {

using play::Action;
using play::Input;

// A game in a small scene, with the real effects and player.
class PlayFixture {
 public:
  // A floor whose top is at height 0.
  static constexpr auto floor =
      R"({"name": "floor", "shape": {"type": "box", "size": [60, 1, 60]}, "position": [0, -0.5, 0]})";

  play::Game& open(const std::string& target) {
    static Inputs library_inputs;
    static const Library library(source_dir, {}, library_inputs);
    static ShapeCache shapes;
    game.reset();
    world = load_world({.name = target, .play = true}, source_dir, library, shapes, inputs);
    game = std::make_unique<play::Game>(*world);
    return *game;
  }

  // Unless `keys` say otherwise, the player starts at the origin facing +Z, so that its right is -X.
  // `objects` are added to the floor; `keys` are members of "play"; `scene` is more members of the scene.
  play::Game& start(const std::string& objects, const std::string& keys = "", const std::string& scene = "") {
    folder.write("under.json", R"({"play": {"player": {"position": [0, 0, 0]}}})");
    const auto more = [](const std::string& text) { return text.empty() ? text : ", " + text; };
    return open(folder.write("scene.json", R"({"layers": ["under.json"], "objects": [)" +
                                               (floor + more(objects)) + R"(], "play": {)" + keys + "}" +
                                               more(scene) + "}"));
  }

  void hold(const Input& input, float seconds) const {
    for (int step = 0; step < std::lround(seconds * steps_per_second); ++step) game->step(input);
  }
  void wait(float seconds) const { hold({}, seconds); }
  void tap(Action action) const {
    game->step(Input().hold(action));
    game->step({});
  }
  // Whether `done` came true in time.
  template <class Done>
  bool hold_until(const Input& input, float seconds, Done done) const {
    for (const double end = game->time() + seconds; !done() && game->time() < end;) game->step(input);
    return done();
  }

  static Input forward() { return {.move = {0, Input::full_move}}; }
  vec3 at() const { return game->player.position(); }
  const std::string& state() const { return game->player.states.current(); }
  float signal(const std::string& name) const { return game->signals.all().at(name); }

  Folder folder;
  Inputs inputs;
  std::unique_ptr<World> world;
  std::unique_ptr<play::Game> game;
};

}  // namespace grotto::test
