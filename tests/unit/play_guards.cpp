#include <algorithm>

#include "play/guard.h"
#include "play_stealth.h"

namespace grotto::test {
namespace {

// A guard that stands `away` metres ahead of the player, and all the gadgets.
class GuardFixture : public StealthFixture {
 public:
  void post(float away, bool facing, const std::string& scene, const std::string& objects = "",
            const std::string& keys = "") {
    const auto prop = [](const char* name, vec3 position, const std::string& more = "") {
      return box(position, vec3(0.1), fmt::format(R"("name": "{}", "movable": true{})", name, more));
    };
    begin(prop("guard", {0, 0, away}, facing ? R"(, "rotation": 180)" : "") + "," + prop("bolt", vec3(0)) +
              "," + prop("double", vec3(0)) + objects,
          scene,
          R"("guards": [{"object": "guard")" + keys + R"(}], "inhibitor": {"object": "bolt"}, "sonar": {},
            "paralyser": {}, "binoculars": {}, "decoy": {"object": "double", "run": 3}, "camera": {"pitch": 0},
            "missions": {"ghost": {"tasks": [{"type": "stay_unseen", "seconds": 900}]}})");
  }

  const play::Guard& guard() const { return *game->find<play::Guard>(); }
  const std::string& mood() const { return guard().states().current(); }
  bool becomes(const std::string& wanted, float seconds) const {
    return hold_until({}, seconds, [&] { return mood() == wanted; });
  }
  bool marked() const {
    return std::ranges::count(game->hud.markers, play::Hud::Marker::Kind::Watcher, &play::Hud::Marker::kind) >
           0;
  }
};

const std::string screen = "," + StealthFixture::box({0, 2, 3}, {8, 4, 0.2});

}  // namespace

TEST_CASE_FIXTURE(GuardFixture, "a guard grows suspicious, and then raises the alarm") {
  post(7, true, noon);
  CHECK(becomes("search", 1));
  CHECK_FALSE(game->seen);
  CHECK(becomes("alert", 1.5F));
  CHECK(game->seen);
  CHECK(game->missions.progress()[0].tasks[0].amount == 0);
}

TEST_CASE_FIXTURE(GuardFixture, "a guard does not see behind itself, through walls, or far into shadow") {
  post(3, false, noon);
  CHECK_FALSE(becomes("search", 3));
  post(7, true, noon, screen);
  CHECK_FALSE(becomes("search", 3));
  post(7, true, night);
  CHECK_FALSE(becomes("search", 3));
  post(3.5F, true, night);
  CHECK(becomes("search", 3));
}

TEST_CASE_FIXTURE(GuardFixture, "a merged player passes under a guard's nose") {
  post(3.5F, true, night);
  merge();
  CHECK_FALSE(becomes("search", 3));
  hold(forward(), 1.2F);
  CHECK(at().z > 5);
  CHECK(mood() == "patrol");
}

TEST_CASE_FIXTURE(GuardFixture, "a guard walks its route to and fro") {
  post(0, false, night + std::string(R"(, "splines": {"beat": [[20, 0], [24, 0]]})"), "",
       R"(, "route": "beat")");
  CHECK(hold_until({}, 4, [&] { return guard().position().x > 23.9F; }));
  CHECK(hold_until({}, 6, [&] { return guard().position().x < 20.1F; }));
}

TEST_CASE_FIXTURE(GuardFixture, "the inhibitor's shot blocks the powers for a while") {
  post(3.5F, true, night);
  REQUIRE(hold_until({}, 5, [&] { return signal("inhibited") > 0; }));
  CHECK(signal("health") < 0.7F);
  game->find<play::Guard>()->paralyse(60);
  wait(1);
  tap(Action::Merge);
  tap(Action::Sonar);
  CHECK_FALSE(merged());
  CHECK(signal("sonar") == 0);
  wait(3);
  merge();
}

TEST_CASE_FIXTURE(GuardFixture, "a shot passes over a player who merges, and the guard gives up") {
  post(3.5F, true, night);
  REQUIRE(becomes("alert", 3));
  wait(0.75F);
  merge();
  CHECK(becomes("return", 7));
  CHECK(signal("health") == 1);
}

TEST_CASE_FIXTURE(GuardFixture, "sonar marks a guard through a wall once the pulse gets there") {
  post(9, false, night, screen);
  tap(Action::Sonar);
  wait(0.8F);
  CHECK_FALSE(marked());
  const float before = signal("sonar");
  tap(Action::Sonar);
  CHECK_MESSAGE(signal("sonar") < before, "it is still recharging");
  wait(0.4F);
  CHECK(marked());
  wait(6);
  CHECK_FALSE(marked());
}

TEST_CASE_FIXTURE(GuardFixture, "the paralyser stops a near guard in plain view") {
  for (const auto& [away, objects] : {std::pair(9.0F, std::string()), std::pair(5.0F, screen)}) {
    post(away, false, noon, objects);
    tap(Action::Paralyser);
    CHECK(mood() == "patrol");
  }
  post(5, true, noon);
  tap(Action::Paralyser);
  wait(9.5F);
  CHECK(mood() == "paralysed");
  CHECK(becomes("alert", 3));
}

TEST_CASE_FIXTURE(GuardFixture, "binoculars zoom, and mark a guard for good") {
  post(25, false, night);
  tap(Action::Binoculars);
  wait(1);
  CHECK(game->camera.view().fov == doctest::Approx(22));
  hold(forward(), 0.5F);
  CHECK(game->camera.view().fov == doctest::Approx(game->camera.fov));
  wait(10);
  CHECK(marked());
  post(25, false, night, screen);
  tap(Action::Binoculars);
  wait(1);
  CHECK_FALSE(marked());
}

TEST_CASE_FIXTURE(GuardFixture, "a decoy draws a guard from its post, to which it goes back") {
  post(10, false, night);
  tap(Action::Decoy);
  game->player.body.position.x = 20;
  wait(7);
  CHECK(distance(guard().position(), vec3(0, 0, 3)) < 1.8F);
  CHECK(becomes("patrol", 12));
  CHECK(distance(guard().position(), vec3(0, 0, 10)) < 0.01F);
}

TEST_CASE_FIXTURE(GuardFixture, "a lured guard stops at a drop") {
  begin(
      box({0, 1, 10}, vec3(0.1), R"("name": "guard", "movable": true)") + "," + box({0, 0.5, 10}, {4, 1, 4}),
      night, R"("guards": [{"object": "guard"}])");
  for (int step = 0; step < 400; ++step) {
    game->find<play::Guard>()->lure(vec3(0, 0, -9));
    game->step({});
  }
  CHECK(guard().position().z == doctest::Approx(8.6).epsilon(0.01));
  CHECK(guard().position().y == doctest::Approx(1));
}

}  // namespace grotto::test
