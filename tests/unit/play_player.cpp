#include "play_support.h"

namespace grotto::test {
namespace {

using doctest::Approx;

std::string box(const std::string& size, const std::string& position, const std::string& more = "") {
  return R"({"shape": {"type": "box", "size": )" + size + R"(}, "position": )" + position + more + "}";
}

const std::string pool = R"("effects": {"water": {"level": 5}})";

}  // namespace

TEST_CASE_FIXTURE(PlayFixture, "the player runs the way that the camera faces") {
  start("");
  hold(forward(), 1);
  CHECK(at().z == Approx(3.9).epsilon(0.05));
  CHECK(at().x == Approx(0));
  wait(0.5F);
  game->step({.look = {90 * Input::look_units, 0}});
  hold(forward(), 1);
  CHECK(at().x == Approx(-3.9).epsilon(0.05));
  CHECK(game->player.body.forward().x == Approx(-1));
  CHECK(state() == "run");
}

TEST_CASE_FIXTURE(PlayFixture, "a jump reaches its height, and holding the key opens no glider") {
  start("");
  wait(0.1F);
  float highest = 0;
  hold_until(Input().hold(Action::Jump), 1.5F, [&] {
    highest = std::max(highest, at().y);
    CHECK(state() != "glide");
    return false;
  });
  CHECK(highest == Approx(game->player.jump_height).epsilon(0.05));
  CHECK(at().y == Approx(0));
}

TEST_CASE_FIXTURE(PlayFixture, "steps and slopes are climbed, and walls and cliffs are not") {
  SUBCASE("a step") {
    start(box("[4, 0.7, 20]", "[0, 0, 12]"));
    hold(forward(), 2);
    CHECK(at().y == Approx(0.35));
  }
  SUBCASE("a slope") {
    start(box("[4, 0.2, 20]", "[0, 0, 2]", R"(, "rotation": [-35, 0, 0])"));
    hold(forward(), 1.5F);
    CHECK(at().y > 2);
  }
  SUBCASE("a cliff") {
    start(box("[40, 0.2, 20]", "[0, 0, 2]", R"(, "rotation": [-70, 0, 0])"));
    hold(forward(), 3);
    CHECK(at().y < 0.5F);
  }
  SUBCASE("a wall, which it slides along") {
    start(box("[40, 4, 0.02]", "[0, 2, 2]"));
    hold({.move = {60, 80}}, 2);
    CHECK(at().z < 1.7F);
    CHECK(at().x < -3);
  }
}

TEST_CASE_FIXTURE(PlayFixture, "a moving platform carries the player") {
  start(box("[3, 0.4, 3]", "[0, 0, 0]", R"(, "name": "lift")"),
        R"("player": {"position": [0, 0.2, 0]}, "colliders": [{"object": "lift", "shape": "box"}])",
        R"("tracks": [{"path": "objects.lift.position", "keys": [[0, [0, 0, 0]], [2, [4, 2, 0]]]}])");
  wait(2.5F);
  CHECK(distance(at(), vec3(4, 2.2F, 0)) < 0.1F);
}

TEST_CASE_FIXTURE(PlayFixture, "falling off the world returns the player to the last checkpoint") {
  start("", R"("zones": [{"position": [0, 0, 20], "checkpoint": true}])");
  REQUIRE(hold_until(forward(), 12, [&] { return at().y < -10; }));
  wait(2);
  CHECK(distance(at(), vec3(0, 0, 20)) < 1);
}

TEST_CASE_FIXTURE(PlayFixture, "the follow camera stays this side of a wall") {
  start(box("[8, 8, 0.2]", "[0, 4, -1.5]"));
  wait(0.2F);
  CHECK(game->camera.view().position.z > -1.3F);
  hold(forward(), 2);
  wait(2);
  CHECK(at().z - game->camera.view().position.z == Approx(3.9).epsilon(0.05));
}

TEST_CASE_FIXTURE(PlayFixture, "the side camera keeps its angle while the player moves in depth too") {
  start("", R"("camera": {"mode": "side"})");
  hold({.move = {70, 70}, .look = {300, 100}}, 1);
  wait(3);
  CHECK(at().x > 2);
  CHECK(at().z < -2);
  const Camera view = game->camera.view();
  CHECK(view.position.x == Approx(at().x).epsilon(0.01));
  CHECK(view.position.z > at().z + 9);
}

TEST_CASE_FIXTURE(PlayFixture, "effects see the player as a walker, which treads only on the ground") {
  start("");
  hold(forward(), 1);
  const Actor before = game->stage.pose().actors.back();
  CHECK(distance(before.position, at()) < 0.1F);
  CHECK(before.tags == 1U << (std::ranges::find(world->tags, "walker") - world->tags.begin()));
  CHECK(before.travelled == Approx(at().z).epsilon(0.05));
  hold(forward().hold(Action::Jump), 0.5F);
  CHECK(game->stage.pose().actors.back().travelled == Approx(before.travelled).epsilon(0.05));
}

TEST_CASE_FIXTURE(PlayFixture, "the player looks at the nearest point of interest in front") {
  start("", R"("interests": [[3, 1.5, 3], [-4, 1.5, 4], [0, 1.5, -1]])");
  wait(1);
  const vec3 gaze = game->stage.pose().actors.back().gaze;
  CHECK(gaze.x > 2);
  CHECK(gaze.z == Approx(gaze.x).epsilon(0.05));
}

TEST_CASE_FIXTURE(PlayFixture, "with no play key, the player starts on dry ground near the camera") {
  open(folder.write("bare.json",
                    R"({"cameras": {"main": {"position": [0, 4, 10]}}, "effects": {"water": {"level": 1}},
                                     "objects": [)" +
                        std::string(floor) + ", " + box("[4, 4, 4]", "[7, 0, 5]") + "]}"));
  wait(1);
  CHECK(at().y == Approx(2));
  open(folder.write("void.json", "{}"));
  wait(1);
  CHECK(state() == "run");
}

TEST_CASE_FIXTURE(PlayFixture, "the player floats, dives, runs short of breath and leaps out") {
  start("", R"("player": {"position": [0, 6, 0]})", pool);
  wait(3);
  CHECK(state() == "swim");
  CHECK(at().y == Approx(3.9).epsilon(0.02));
  hold(Input().hold(Action::Dive), 1);
  wait(4);
  CHECK(at().y < 2.5F);
  CHECK(game->camera.view().position.y < 4.6F);
  CHECK(signal("breath") == Approx(0.77).epsilon(0.05));
  SUBCASE("surfacing") {
    hold(Input().hold(Action::Jump), 2);
    wait(1);
    CHECK(signal("breath") == 1);
    tap(Action::Jump);
    CHECK(hold_until({}, 1, [&] { return at().y > 5.3F; }));
  }
  SUBCASE("staying down") {
    CHECK(hold_until({}, 20, [&] { return signal("health") < 1; }));
  }
}

TEST_CASE_FIXTURE(PlayFixture, "a swimmer climbs out on a low bank, but not a high one") {
  start(box("[9, 10.8, 9]", "[0, 0, 7]"), R"("player": {"position": [0, 4, 0]})", pool);
  hold(forward(), 3);
  CHECK(at().y == Approx(5.4));
  start(box("[9, 13, 9]", "[0, 0, 7]"), R"("player": {"position": [0, 4, 0]})", pool);
  hold(forward(), 3);
  CHECK(state() == "swim");
}

TEST_CASE_FIXTURE(PlayFixture, "a glider goes far, and an updraft lifts it to its top") {
  const std::string high = R"("player": {"position": [0, 5, 0]})";
  start("", high);
  hold_until(forward(), 9, [&] { return state() == "run"; });
  CHECK(at().z < 3);
  start("", high);
  hold_until(forward().hold(Action::Jump), 9, [&] { return state() == "run"; });
  CHECK(at().z > 12);

  start("", R"("updrafts": [{"position": [0, 0, 0], "height": 8}])");
  wait(1);
  CHECK(at().y == Approx(0));
  hold(Input().hold(Action::Jump), 6);
  CHECK(at().y == Approx(7.7).epsilon(0.05));
}

TEST_CASE_FIXTURE(PlayFixture, "a lever drains the water and fills it again") {
  start("", R"("usables": [{"name": "lever", "position": [0, 2, 1], "undo_prompt": "Fill", "seconds": 2}],
               "drives": [{"signal": "lever", "path": "water.level", "to": -1}])",
        R"("effects": {"water": {"level": 2}})");
  wait(2);
  CHECK(state() == "swim");
  REQUIRE(game->hud.prompts.size() == 1);
  tap(Action::Interact);
  wait(1);
  CHECK(world->settings.at("water.level").number() == Approx(0.5).epsilon(0.05));
  wait(1.5F);
  CHECK(state() == "run");
  tap(Action::Interact);
  wait(4);
  CHECK(state() == "swim");
}

TEST_CASE_FIXTURE(PlayFixture, "pickups count toward a mission, and fire an event where the player is") {
  start(
      box("0.3", "[0, 1, 4]", R"(, "name": "gem", "movable": true)"),
      R"("pickups": [{"object": "gem", "kind": "gems"}], "drives": [{"signal": "gems", "path": "sonar.pulse"}],
           "missions": {"find": {"tasks": [{"type": "collect", "target": "gems"}]}})");
  wait(0.1F);
  CHECK(game->hud.markers.size() == 1);
  REQUIRE(hold_until(forward(), 2, [&] { return game->missions.complete(); }));
  CHECK(world->settings.at("sonar.pulse").vector().z == Approx(at().z).epsilon(0.05));
  wait(0.1F);
  CHECK(game->stage.pose().moving.front().scale == vec3(0));
}

TEST_CASE_FIXTURE(PlayFixture, "play can leave a scene's objects out, and add layers of its own") {
  folder.write("game.json", R"({"objects": [)" + box("[9, 4, 1]", "[0, 2, 6]") + "]}");
  start(box("[9, 4, 1]", "[0, 2, 2]", R"(, "name": "wall")"), R"("without": "wall", "layers": "game.json")",
        R"("tracks": [{"path": "objects.wall.color", "keys": [[0, "#ffffff"]]}])");
  hold(forward(), 3);
  CHECK(at().z == Approx(5.18).epsilon(0.01));
}

TEST_CASE_FIXTURE(PlayFixture, "mistakes in the play key name their place and cause") {
  const auto refusal = [&](const std::string& keys) { return error_of([&] { start("", keys); }); };
  CHECK(has(refusal(R"("zone": [])"), R"(play.zone: unknown key "zone")"));
  CHECK(has(refusal(R"("without": "flor")"), R"(unknown object "flor")"));
  CHECK(
      has(refusal(R"("drives": [{"signal": "helth", "path": "water.level"}])"), R"(unknown signal "helth")"));
  CHECK(has(refusal(R"("pickups": [{"object": "floor", "kind": "x"}])"), R"(needs "movable": true)"));
  CHECK(has(refusal(R"("colliders": [{"shape": "mesh"}])"), R"(needs an "object")"));
}

}  // namespace grotto::test
