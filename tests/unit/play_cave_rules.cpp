#include "play_support.h"

namespace grotto::test {
namespace {

std::string thing(const std::string& name, const std::string& position, const std::string& size = "0.3") {
  return R"({"name": ")" + name + R"(", "movable": true, "shape": {"type": "box", "size": )" + size +
         R"(}, "position": )" + position + "}";
}

// A fire within reach of where the player starts.
const std::string brazier = R"({"position": [1, 1, 0], "reach": 1})";
const std::string torch = R"("torch": {"seconds": 20}, )";

class CaveFixture : public PlayFixture {
 public:
  const Puppet& puppet(const std::string& name) const { return game->stage.puppet(name, {}); }
  vec3 where(const std::string& name) const { return puppet(name).transform.position; }
  void walk_to(float z) const {
    hold_until(forward(), 5, [&] { return at().z > z; });
    wait(0.2F);
  }
};

}  // namespace

TEST_CASE_FIXTURE(CaveFixture, "a torch shines, and emits, only from its lighting until it burns out") {
  start("", torch + R"("fires": [)" + brazier + "]", R"(
    "prefabs": {"explorer_hand": {"creature": "flame"}},
    "creatures": {"flame": {"radius": 0, "parts": [{"lights": [{}], "effects": {"particles": {"emitters": [{}]}},
                                                    "motion": {"grow": -1, "drive": "time", "wave": "hold", "unless": "carry"}}]}})");
  const auto shines = [&] {
    const bool lit = game->stage.pose().lights.at(0).color != vec3(0);
    CHECK(lit == (distance(vec3(world->settings.at("particles.emitters.0.position").vector()), at()) < 3));
    return lit;
  };
  CHECK(!shines());
  tap(Action::Interact);
  walk_to(4);
  CHECK(shines());
  wait(18);
  CHECK(shines());
  wait(3);
  CHECK(!shines());
}

TEST_CASE_FIXTURE(CaveFixture, "water puts a torch out") {
  start("", torch + R"("fires": [)" + brazier + "]",
        R"("effects": {"water": {"level": 3, "center": [0, 10], "size": 8}})");
  tap(Action::Interact);
  walk_to(4);
  CHECK(signal("torch") > 0);
  walk_to(7);
  CHECK(signal("torch") == 0);
}

TEST_CASE_FIXTURE(CaveFixture, "roots bar the way until a torch burns through them") {
  start(
      thing("roots", "[0, 2, 5]", "[9, 4, 0.5]"),
      torch + R"("colliders": [{"object": "roots"}], "fires": [)" + brazier +
          R"(, {"name": "roots", "position": [0, 1, 5], "prompt": "Burn", "consumes": "roots", "seconds": 2}])");
  bool with_torch = false;
  SUBCASE("with empty hands") {}
  SUBCASE("with a torch") {
    with_torch = true;
    tap(Action::Interact);
  }
  hold(forward(), 2);
  CHECK(at().z < 5);
  tap(Action::Interact);
  hold(forward(), 3);
  CHECK((at().z > 6) == with_torch);
}

TEST_CASE_FIXTURE(CaveFixture, "a fire lifts a glider once it is lit") {
  start("",
        torch + R"("fires": [)" + brazier +
            R"(, {"name": "beacon", "position": [0, 0.5, 0], "prompt": "Light", "updraft": {"height": 9}}])");
  hold(Input().hold(Action::Jump), 2);
  CHECK(at().y < 0.1F);
  tap(Action::Interact);
  tap(Action::Interact);
  hold(Input().hold(Action::Jump), 4);
  CHECK(at().y > 8);
}

TEST_CASE_FIXTURE(CaveFixture, "a mole attacks only a player who crowds it") {
  start(thing("mole", "[0, 0, 5]"), R"("moles": [{"objects": "mole"}])");
  wait(5);
  CHECK(signal("health") == 1);
  hold_until(forward(), 3, [&] { return distance(at(), where("mole")) < 1.4F; });
  CHECK(hold_until({}, 2, [&] { return signal("health") < 1; }));
}

TEST_CASE_FIXTURE(CaveFixture, "a mole flees from a torch, and digs through a wall only when cornered") {
  start(thing("mole", "[0, 0, 6]") + ", " + thing("wall", "[0, 0, 14]", "[20, 6, 0.5]"),
        torch + R"("fires": [)" + brazier +
            R"(], "colliders": [{"object": "wall"}], "moles": [{"objects": "mole", "wall": "wall"}])");
  tap(Action::Interact);
  walk_to(4);
  wait(2);
  CHECK(where("mole").z > 8);
  CHECK(signal("wall") == 0);
  hold({.move = {0, 50}}, 4);
  REQUIRE(hold_until({}, 10, [&] { return signal("wall") == 1; }));
  walk_to(16);
  CHECK(at().z > 16);
  CHECK(signal("health") == 1);
}

TEST_CASE_FIXTURE(CaveFixture, "bats knock a glider about") {
  const auto landing = [&](const std::string& bats) {
    start(thing("a", "[0, 0, 0]") + ", " + thing("b", "[0, 0, 0]"),
          R"("player": {"position": [0, 6, 0]})" + bats);
    hold_until(forward().hold(Action::Jump), 9, [&] { return state() == "run"; });
    return at();
  };
  const vec3 calm = landing("");
  CHECK(landing(R"(, "bats": [{"objects": ["a", "b"], "position": [0, 4.5, 8]}])").z < calm.z - 3);
}

TEST_CASE_FIXTURE(CaveFixture, "bats stand a torch, but scatter from a greater fire") {
  start(thing("bat", "[0, 0, 0]"), torch + R"("fires": [)" + brazier + R"(,
          {"name": "beacon", "position": [0, 0.5, 6], "prompt": "Light", "heat": 3, "reach": 8}],
        "bats": [{"name": "scattered", "objects": "bat", "position": [0, 1.2, 5]}])");
  tap(Action::Interact);
  walk_to(4.7F);
  wait(2);
  CHECK(signal("scattered") == 0);
  tap(Action::Interact);
  wait(2);
  CHECK(signal("scattered") == 1);
  CHECK(distance(where("bat"), at()) > 6);
}

TEST_CASE_FIXTURE(CaveFixture, "an eel hides until a swimmer is near, and then bites") {
  const std::string eel = R"({"name": "eel", "movable": true, "position": [0, 1, 8], "rotation": 180})";
  bool flooded = false;
  SUBCASE("on dry land") {}
  SUBCASE("in water") { flooded = true; }
  start(eel, R"("eels": [{"object": "eel"}])", flooded ? R"("effects": {"water": {"level": 2}})" : "");
  wait(2);
  CHECK(where("eel") == vec3(0, 1, 8));
  walk_to(5.8F);
  CHECK(hold_until({}, 2, [&] { return signal("health") < 1; }) == flooded);
}

}  // namespace grotto::test
