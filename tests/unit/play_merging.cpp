#include "play_stealth.h"

namespace grotto::test {
namespace {

const std::string roof = StealthFixture::box({0, 3, 0}, {4, 0.2, 4}, R"("name": "roof")");

std::string lamp_at_night(const std::string& keys) {
  return StealthFixture::night + (R"(, "lights": [{"position": [0, 6, 0], )" + keys + "}]");
}

}  // namespace

TEST_CASE_FIXTURE(StealthFixture, "the sun lights what faces it and is not covered") {
  begin(roof + "," + box({9, 3, 0}, vec3(2), R"("material": {"shadow": "none"})"), noon);
  CHECK_FALSE(lit({1.9, 0, 0}));
  CHECK(lit({2.1, 0, 0}));
  CHECK(lit({0, 3.1, 0}));
  CHECK(lit({9, 0, 0}));
  CHECK_FALSE(lit({5, 1, 0}, {0, -1, 0}));
}

TEST_CASE_FIXTURE(StealthFixture, "a point light needs range, brightness and a clear ray") {
  begin(roof, lamp_at_night(R"("intensity": 5000, "range": 10, "shadows": true)"));
  CHECK_FALSE(lit({3.9, 0, 0}));
  CHECK(lit({4.4, 0, 0}));
  CHECK(lit({7, 0, 0}));
  CHECK_FALSE(lit({8.1, 0, 0}));
  begin("", lamp_at_night(R"("intensity": 25, "range": 1000)"));
  CHECK(lit({3.6, 0, 0}));
  CHECK_FALSE(lit({3.9, 0, 0}));
}

TEST_CASE_FIXTURE(StealthFixture, "a spot light needs its cone and a clear ray") {
  const std::string spot = R"("intensity": 5000, "range": 20, "angle": 45, "softness": 0)";
  begin(roof, lamp_at_night(spot + R"(, "shadows": true)"));
  CHECK_FALSE(lit({3, 0, 0}));
  CHECK(lit({5.9, 0, 0}));
  CHECK_FALSE(lit({6.1, 0, 0}));
  begin(roof, lamp_at_night(spot));
  CHECK_MESSAGE(lit({3, 0, 0}), "without shadows it is drawn shining through the roof");
}

TEST_CASE_FIXTURE(StealthFixture, "the debug view shows where each ray is stopped") {
  begin(roof, noon);
  CHECK(game->hud.lines.empty());
  tap(Action::Rays);
  REQUIRE(game->hud.lines.size() == 2);
  CHECK(game->hud.lines[0].to.y == doctest::Approx(2.9));
  hold(forward(), 1);
  REQUIRE(game->hud.lines.size() == 1);
  CHECK(distance(game->hud.lines[0].to, at()) < 0.01F);
}

TEST_CASE_FIXTURE(StealthFixture, "the player sinks only into shadow, which its own is not") {
  begin("", noon);
  tap(Action::Merge);
  CHECK_FALSE(merged());
  CHECK(has(game->hud.notice, "bright"));
  begin(roof, noon);
  merge();
  CHECK(game->player.hidden);
  tap(Action::Merge);
  wait(0.5F);
  CHECK(state() == "run");
  CHECK_FALSE(game->player.hidden);
}

TEST_CASE_FIXTURE(StealthFixture, "light throws the player out, but a sliver of it can be crossed") {
  begin(roof + "," + box({0, 3, 3.2}, {4, 0.2, 2}), noon);
  merge();
  REQUIRE(hold_until(forward(), 2, [&] { return !merged(); }));
  CHECK(at().z > 4.2F);
  CHECK(at().z < 5.1F);
  CHECK(game->player.body.velocity.y > 3);
}

TEST_CASE_FIXTURE(StealthFixture, "merging drains stamina, and none throws the player out") {
  begin("", night);
  merge();
  wait(1);
  CHECK(signal("stamina") == doctest::Approx(0.9).epsilon(0.01));
  hold(forward(), 3.5F);
  CHECK(merged());
  hold(forward(), 0.15F);
  CHECK_FALSE(merged());
  CHECK(has(game->hud.notice, "stamina"));
  wait(3);
  CHECK(signal("stamina") == 1);
}

TEST_CASE_FIXTURE(StealthFixture, "a slide goes up a wall, over its top and down the far side") {
  begin(box({0, 1, 3}, vec3(2)), night);
  merge();
  CHECK(slide_until_facing({0, 0, -1}));
  CHECK(slide_until_facing({0, 1, 0}));
  CHECK(surface().position.y == doctest::Approx(2));
  CHECK(slide_until_facing({0, 0, 1}));
  CHECK(slide_until_facing({0, 1, 0}));
  CHECK(surface().position.z > 4);
  CHECK(surface().position.y == doctest::Approx(0));
}

TEST_CASE_FIXTURE(StealthFixture, "a slide along a wall keeps level round its corners") {
  const Input left{.move = {-Input::full_move, 0}};
  const auto along_wall = [&](const std::string& more) {
    begin(box({0, 2, 3}, {2, 4, 2}) + more, night);
    merge();
    REQUIRE(hold_until(forward(), 2, [&] { return surface().position.y > 1.5F; }));
    wait(0.1F);
  };
  along_wall("");
  for (const vec3& face : {vec3(1, 0, 0), vec3(0, 0, 1), vec3(-1, 0, 0)})
    CHECK(slide_until_facing(face, left));
  CHECK(surface().position.y == doctest::Approx(1.55).epsilon(0.03));
  along_wall("," + box({1.5, 2, 0}, {1.4, 4, 8}));
  CHECK(slide_until_facing({-1, 0, 0}, left));
  hold(left, 0.3F);
  CHECK(surface().position.z < 1);
  CHECK(surface().position.y == doctest::Approx(1.55).epsilon(0.03));
}

TEST_CASE_FIXTURE(StealthFixture, "a slide never goes onto a ceiling") {
  SUBCASE("from the wall under it") {
    begin(roof + "," + box({0, 1.5, 2}, {4, 3, 1}), night);
    merge();
    hold(forward(), 2);
    CHECK(surface().normal.z == doctest::Approx(-1));
    CHECK(surface().position.y > 2.6F);
    hold({.move = {50, 80}}, 0.3F);
    CHECK_MESSAGE(surface().position.x < -0.5F, "it slides along the corner");
  }
  SUBCASE("from the edge of a slab") {
    begin(box({0, 3, 0}, {4, 1, 4}), night, R"("player": {"position": [0, 3.5, 0]})");
    merge();
    hold(forward(), 2);
    CHECK(surface().normal.z == doctest::Approx(1));
    CHECK(surface().position.y > 2.49F);
  }
}

TEST_CASE_FIXTURE(StealthFixture, "a grate stops a walker but not a shadow") {
  begin("", night, R"("colliders": [{"position": [0, 2, 2], "size": [9, 4, 0.1], "layers": "grate"}])");
  hold(forward(), 1);
  CHECK(at().z < 2);
  merge();
  hold(forward(), 0.5F);
  CHECK(at().z > 3);
  CHECK(at().y < 0.1F);
}

TEST_CASE_FIXTURE(StealthFixture, "a solid grate can be neither passed nor climbed") {
  begin("", night,
        R"("colliders": [{"position": [0, 2, 2], "size": [9, 4, 0.1], "layers": ["grate", "solid"]}])");
  merge();
  hold(forward(), 1);
  CHECK(distance(surface().position, vec3(0, 0, 1.8)) < 0.15F);
}

TEST_CASE_FIXTURE(StealthFixture, "the player does not rise where there is no room") {
  begin(box({0, 0.8, 4}, {4, 1, 4}), night);
  merge();
  hold(forward(), 0.8F);
  REQUIRE(at().z > 3.5F);
  tap(Action::Merge);
  wait(1);
  CHECK(at().z < 2);
  CHECK(at().y < 0.1F);
}

TEST_CASE_FIXTURE(StealthFixture, "a merged player rides a platform") {
  begin(
      box({0, 0.5, 0}, {2, 1, 2}, R"("name": "raft")") + "," + box({0, 9, 0}, {20, 1, 20}),
      noon +
          std::string(
              R"(, "tracks": [{"path": "objects.raft.position", "keys": [[1, [0, 0.5, 0]], [3, [6, 2.5, 0]]]}])"),
      R"("player": {"position": [0.5, 1, 0]}, "colliders": [{"object": "raft"}])");
  merge();
  wait(3);
  CHECK(merged());
  CHECK(distance(surface().position, vec3(6.5, 3, 0)) < 0.02F);
}

TEST_CASE_FIXTURE(StealthFixture, "a moving shadow carries the player, unless a fixed one covers it too") {
  const std::string cloud = box({0, 6, 0}, {1, 0.2, 1}, R"("name": "cloud")");
  const std::string scene =
      noon +
      std::string(
          R"(, "tracks": [{"path": "objects.cloud.position", "keys": [[1, [0, 6, 0]], [3, [5, 6, 2]]]}])");
  const std::string both = cloud + "," + roof;
  for (const bool covered : {false, true}) {
    begin(covered ? both : cloud, scene);
    merge();
    wait(3);
    CHECK(merged());
    CHECK(distance(surface().position, covered ? vec3(0) : vec3(5, 0, 2)) < 0.05F);
  }
}

}  // namespace grotto::test
