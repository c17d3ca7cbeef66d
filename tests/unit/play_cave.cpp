#include "play_bot.h"

namespace grotto::test {

// Each wait is longer than it need be, so that the recording outlasts small changes to the cave.
TEST_CASE_FIXTURE(Bot, "a bot can play the cave to the surface") {
  open("cave");
  keep({}, 1);
  go({0.2F, 5.5F});
  go({0.2F, 3.8F}, diving);
  go({-3, 3.6F}, rising);
  go({-3.8F, -0.3F});
  for (const vec2& place : {vec2(-8.6, -4.6), vec2(-13.5, -8.5), vec2(-15, -12), vec2(-15.6, -15),
                            vec2(-17.8, -17), vec2(-23, -17), vec2(-27, -20.5)})
    go(place);

  face({-28.5F, -21.8F}, -30, diving);
  keep(diving, 2.2F);
  go({-28, -21}, diving, -30);
  use();
  keep(rising, 1);
  face({-33.8F, -17});
  keep({}, 4.5F);
  for (const vec2& place : {vec2(-33.8, -21), vec2(-33.8, -17), vec2(-23, -17), vec2(-22.6, -16.2)})
    go(place);
  use();

  for (const vec2& place : {vec2(-24, -17), vec2(-48.5, -17), vec2(-49, -13.2)}) go(place);
  keep(forward(), 0.6F);  // against the roots, which takes up any drift
  use();
  keep({}, 3.5F);
  go({-49, -6});
  go({-49, -2}, Input().hold(Action::Sneak));
  keep({}, 5);
  go({-49, 5});
  go({-48.4F, 9});

  go({-48, 13.6F}, rising);
  face({-41, 14}, level_gaze, rising);
  keep(rising, 2.5F);
  go({-42, 14.6F}, rising);
  go({-39.4F, 17}, rising);
  keep({}, 1);
  use();
  face({-38.5F, 30}, 20);
  keep({}, 1.5F);
  keep(rising, 5);
  go({-41, 24}, rising, 0);
  keep({}, 2);

  CHECK(game->missions.complete());
  record();
}

TEST_CASE_FIXTURE(Bot, "the cave has a way round the roots, and a way back from a fall") {
  open("cave");
  game->player.checkpoint = {-49, 0.7, -17};
  game->player.respawn();
  for (const vec2& place :
       {vec2(-52, -18), vec2(-58, -20), vec2(-61, -15), vec2(-57.5, -10.5), vec2(-58.5, -5.8), vec2(-53, -4)})
    go(place);

  game->player.checkpoint = {-28.5, -5.6, -20.5};
  game->player.respawn();
  use();
  game->player.checkpoint = {-45, -3, 17};
  game->player.respawn();
  keep({}, 5);
  CHECK(state() == "swim");
  for (const vec2& place : {vec2(-51.5, 16.5), vec2(-51.8, 12), vec2(-51, 8.8), vec2(-49, 7)}) go(place);
  CHECK(at().y > 0);
}

TEST_CASE_FIXTURE(PlayFixture, "tests/cave.replay finishes the cave's mission") {
  play::Run run{play::Replay::load(source_dir / "tests/cave.replay")};
  run.play_until(open("cave"), run.replay.inputs.size());
  CHECK_MESSAGE(game->missions.complete(), state_json(*game));
  for (const char* name : {"lever", "roots", "earth_wall", "beacon", "bats"}) CHECK(signal(name) == 1);
}

}  // namespace grotto::test
