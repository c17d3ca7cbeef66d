// Plays the station's heist. To record tests/station.replay anew after the station changes:
//   GROTTO_RECORD=tests/station.replay build/tests/test_play -tc='a bot*station*'
#include "play/guard.h"
#include "play/merging.h"
#include "play_bot.h"

namespace grotto::test {
namespace {

// Each wait is longer than it need be, so that the recording outlasts small changes to the station.
class Thief : public Bot {
 public:
  void break_out() {
    keep({}, 1);
    face({5.2F, 6});
    merge();
    go({5.2F, 5.9F});
    rise();
    go({3.6F, 6.2F});
    act(Action::Sonar, 1.5F);
    face({0.9F, -12.7F}, 3);
    act(Action::Binoculars, 2);
  }

  void gather_shards() {
    go({0.5F, 8});
    go({-1.8F, 7.5F});
    face({-1, 0});
    until([&] { return guard(0).x < 0 && guard(0).z > -2; });
    keep({}, 1.5F);
    go({-1.2F, 2});
    act(Action::Paralyser, 0.3F);
    go({-1, 0.7F});
    go({-0.6F, -2.6F});
    go({-1.6F, 2});
  }

  void climb() {
    go({-2, 7});
    go({-5, 11.8F});
    go({-6.9F, 11.8F});
    face({-9, 11.8F}, 10);
    until([&] { return searchlight() > -90; });
    until([&] { return searchlight() < -108; });
    merge();
    go({-7.7F, 11.8F}, {}, 10);
    rise();
    face({-9.3F, 11.8F});
    until([&] { return guard(1).z < 2; });
    merge();
    go({-9.5F, 11.8F});
    rise();
    face({-9.2F, 0});
    until([&] { return guard(1).z < 2; });
    until([&] { return guard(1).z > 6; });
    act(Action::Paralyser, 0.3F);
  }

  void cross() {
    merge();
    go({-9.2F, -0.2F});
    rise();
    face({0, -0.2F});
    until([&] { return ferry() < -7; });
    keep({}, 0.5F);
    merge();
    go({-6.7F, -0.1F});
    until([&] { return ferry() > 7; });
    keep({}, 0.5F);
    go({9.6F, -0.1F});
    rise();
    go({9.3F, -2.8F});
    use();
  }

  void rob_the_vault() {
    go({9.2F, 1.8F});
    face({0, 1.4F}, -25);
    keep(forward(), 0.5F);
    keep({}, 0.2F);
    keep(forward().hold(Action::Jump), 0.7F);
    keep({}, 1.2F);
    go({5.9F, -0.3F});
    face({0, -5});
    act(Action::Decoy, 4.5F);
    go({4.8F, -0.8F});
    go({5, -4.8F});
    go({6.6F, -7.5F});
    go({7.4F, -10.5F});
    keep(forward(), 0.3F);
  }

  void vanish() {
    go({6.6F, -7.5F});
    go({4.9F, -4.6F});
    go({4.8F, 0});
    go({0.9F, 3.1F});
    use();
    keep({}, 4);
  }

 private:
  void act(Action action, float wait) {
    keep(Input().hold(action), 0.1F);
    keep({}, wait);
  }
  void merge() {
    act(Action::Merge, 0.3F);
    REQUIRE_MESSAGE(state() == "merged", state_json(*game));
  }
  void rise() {
    REQUIRE_MESSAGE(state() == "merged", state_json(*game));
    act(Action::Jump, 1.2F);  // which does no harm if the light has thrown it out already
  }
  template <class Done>
  void until(Done done) {
    for (const double end = game->time() + 40; !done(); press({})) REQUIRE(game->time() < end);
  }
  vec3 guard(size_t index) const { return game->find_all<play::Guard>()[index]->position(); }
  float searchlight() const { return world->settings.at("objects.searchlight.rotation").vector().y; }
  float ferry() const { return world->settings.at("objects.ferry.position").number(); }
};

}  // namespace

TEST_CASE_FIXTURE(Thief, "a bot can rob the station") {
  open("station");
  break_out();
  gather_shards();
  climb();
  cross();
  rob_the_vault();
  vanish();
  CHECK_MESSAGE(game->missions.complete(), state_json(*game));
  record();
}

TEST_CASE_FIXTURE(PlayFixture, "tests/station.replay finishes the station's mission") {
  play::Run run{play::Replay::load(source_dir / "tests/station.replay")};
  // It has room to spare, for a player and a sun that are not quite where they were.
  for (const vec3& nudge :
       {vec3(0), vec3(0.12, 1, 0.12), vec3(-0.12, -1, 0.12), vec3(0.12, -1, -0.12), vec3(-0.12, 1, -0.12)}) {
    open("station").player.body.position += play::level(nudge);
    for (const char* angle : {"sunlight.azimuth", "sunlight.elevation"}) {
      const Setting& setting = world->settings.at(angle);
      world->settings.set(setting, Source::User, Value::of(setting.number() + nudge.y));
    }
    run.play_until(*game, run.replay.inputs.size());
    CHECK_MESSAGE(game->missions.complete(), state_json(*game));
  }
}

TEST_CASE_FIXTURE(PlayFixture,
                  "a player who slides about at random stays in the hall, and off its ceilings") {
  open("station");
  Random random(2);
  int on_walls = 0;
  for (int turn = 0; turn < 300; ++turn) {
    if (state() != "merged") tap(Action::Merge);
    game->signals.add("stamina") = 1;
    const Input input{.move = {random.between(-100, 100), 100}, .look = {random.between(-300, 300), 0}};
    for (int step = 0; step < 40; ++step) {
      game->step(input);
      const float rise = state() == "merged" ? game->find<play::Merging>()->surface().normal.y : 1;
      on_walls += rise < 0.5F ? 1 : 0;
      if (rise < -0.36F || !(std::abs(at().x) < 11.1F && std::abs(at().z) < 14.1F && at().y > -0.5F))
        FAIL(state_json(*game));
    }
  }
  CHECK(on_walls > 500);
}

TEST_CASE_FIXTURE(PlayFixture, "merging and the inhibitor drive the station's effects") {
  open("station");
  const auto setting = [&](const char* path) { return world->settings.at(path).number(); };
  wait(0.2F);
  CHECK(setting("objects.player.dissolve.amount") + setting("shadow_powers.strength") +
            setting("glitch.strength") ==
        0);
  tap(Action::Merge);
  wait(0.5F);
  CHECK(setting("objects.player.dissolve.amount") == 1);
  CHECK(setting("shadow_powers.strength") > 0.3F);
  tap(Action::Merge);
  game->player.body.position = {1, 0, -9};
  REQUIRE(hold_until({}, 8, [&] { return signal("inhibited") > 0; }));
  CHECK(setting("glitch.strength") > 0.3F);
}

}  // namespace grotto::test
