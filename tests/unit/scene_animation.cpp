#include "scene_support.h"

namespace grotto::test {
namespace {

constexpr double week = 7 * 24 * 3600;

const std::string frogs = R"("shapes": {"box": {"type": "box"}},
  "splines": {"line": [[0, 0], [100, 0]], "ring": {"points": [[5, 0], [0, -5], [-5, 0], [0, 5]], "closed": true}},
  "creatures": {"frog": {"stride": 2, "tags": "swimmer", "parts": [
    {"name": "head", "shape": "box", "gaze": 30},
    {"name": "thigh", "shape": "box", "position": [1, 0, 0], "pivot": [0.5, 0, 0], "mirror": true,
     "motion": {"rotate": [0, 90, 0]}},
    {"parent": "thigh", "shape": "box", "position": [2, 0, 0]}]}},)";

vec3 forward_of(const Transform& transform) { return transform.rotation * vec3(0, 0, 1); }

}  // namespace

TEST_CASE_FIXTURE(SceneFixture, "tracks blend, loop and give way to the user") {
  load(R"("tracks": [{"path": "waves.level", "keys": [[0, 0], [4, 8]], "loop": 6},
    {"path": "waves.speed", "keys": [[0, 0], [4, 8]], "ease": "smooth"},
    {"path": "mist.enabled", "keys": [[0, false], [2, true]]}])");
  pose_at(1);
  CHECK(setting("waves.speed").number() == 1.25F);
  CHECK_FALSE(setting("mist.enabled").on());
  pose_at(week + 1.001);
  CHECK(setting("waves.level").number() == doctest::Approx(2.002));
  CHECK(setting("waves.speed").number() == 8);
  CHECK(setting("mist.enabled").on());
  world->settings.assign("waves.level=-1");
  pose_at(2);
  CHECK(setting("waves.level").number() == -1);
  CHECK_REFUSED(R"("tracks": [{"path": "waves.levl", "keys": [[0, 0]]}])", R"(mean "waves.level")");
  CHECK_REFUSED(R"("tracks": [{"path": "waves.level", "keys": [[1, 0], [0, 0]]}])", "in order");
}

TEST_CASE_FIXTURE(SceneFixture, "an event's track holds its last firing") {
  load(R"("tracks": [{"path": "waves.splash", "keys": [[2], [5, [1, 2, 3]]], "loop": 10}])");
  const auto fired = [&](double time) {
    pose_at(time);
    return setting("waves.splash").value().number;
  };
  CHECK(fired(1).w == never);
  CHECK(fired(2) == glm::dvec4(0, 0, 0, 2));
  CHECK(fired(21) == glm::dvec4(1, 2, 3, 15));
  CHECK(fired(23).w == 22);
}

TEST_CASE_FIXTURE(SceneFixture, "tracks move objects and give them values of their own") {
  load(R"("materials": {"m": {"effects": "ghost"}}, "shapes": {"box": {"type": "box", "material": "m"}},
    "objects": [{"name": "a", "shape": "box", "rotation": 90}, {"name": "b", "shape": "box"}],
    "tracks": [{"path": "objects.a.position", "keys": [[0, [0, 0, 0]], [2, [4, 0, 0]]]},
               {"path": "objects.a.ghost.amount", "keys": [[0, 0], [2, 1]]}])");
  const Transform moved = pose_at(1).moving.at(0);
  CHECK(close(moved.position, {2, 0, 0}));
  CHECK(close(forward_of(moved), {1, 0, 0}));
  CHECK(value_of(world->moving[0], "ghost", "amount").number.x == 0.5);
  CHECK(value_of(world->fixed.at(0), "ghost", "amount").number.x == 0);
}

TEST_CASE_FIXTURE(SceneFixture, "a follower faces along its spline at even speed, even after a week") {
  load(frogs + R"("objects": [{"creature": "frog", "follow": {"spline": "ring", "speed": 2, "bank": 40}}])");
  for (const double time : {0.0, 3.3, 7.9, week}) {
    const Actor now = pose_at(time).actors.at(0);
    const vec3 velocity = (pose_at(time + 0.01).actors[0].position - now.position) * 100.0F;
    CHECK(close(velocity, now.velocity, 0.03F));
    CHECK(close(velocity, now.forward * 2.0F, 0.03F));
    CHECK(now.tags == tag("swimmer"));
    CHECK(dot(pose_at(time).moving[0].rotation * vec3(0, 1, 0), now.position) < 0);  // leans inward
  }
}

TEST_CASE_FIXTURE(SceneFixture, "surges and pauses never jump or go backward") {
  load(frogs + R"("objects": [{"creature": "frog",
    "follow": {"spline": "line", "surge": 1, "pauses": {"every": 4, "for": 2}}}])");
  for (int frame = 0; frame < 1000; ++frame) {
    const Actor now = pose_at(frame * 0.01).actors[0];
    const float step = pose_at(frame * 0.01 + 0.01).actors[0].position.x - now.position.x;
    CHECK(step >= -1e-5F);
    CHECK(std::abs(step * 100 - now.velocity.x) < 0.05F);
  }
  CHECK(pose_at(4.1).moving == pose_at(5.9).moving);
}

TEST_CASE_FIXTURE(SceneFixture, "a gait swings mirrored limbs about their pivots") {
  load(frogs + R"("objects": [{"creature": "frog", "follow": "line"}])");
  const Pose pose = pose_at(0.5);  // a quarter of a stride, heading along X
  REQUIRE(pose.moving.size() == 5);
  CHECK(close(pose.moving[3].position, {-1, 0, -0.5}));
  CHECK(close(pose.moving[4].position, {-1, 0, 0.5}));
  pose_at(77);
  CHECK(pose_at(0.5).moving == pose.moving);
}

TEST_CASE_FIXTURE(SceneFixture, "a gaze visits each target smoothly, and the head follows within its limit") {
  load(frogs + R"("objects": [{"creature": "frog", "look_at": ["fly", [-9, 0, 0]], "glance": 1},
    {"name": "fly", "position": [1, 0, 10], "movable": true}])");
  Bounds seen;
  Bounds faced;
  for (int frame = 0; frame < 2000; ++frame) {
    const Pose pose = pose_at(frame * 0.01);
    CHECK(close(pose.actors[0].gaze, pose_at(frame * 0.01 + 0.01).actors[0].gaze, 1));
    seen.add(pose.actors[0].gaze);
    faced.add(forward_of(pose.moving[0]));
  }
  CHECK(close(seen.min, {-9, 0, 0}));
  CHECK(close(seen.max, {1, 0, 10}));
  CHECK(faced.min.x == doctest::Approx(-0.5));
  CHECK(faced.max.x == doctest::Approx(0.0995).epsilon(0.001));
}

TEST_CASE_FIXTURE(SceneFixture, "a school keeps together, and effects see only so many of it") {
  load(frogs +
       R"("objects": [{"creature": "frog", "follow": {"spline": "line", "count": 70, "spread": 1}}])");
  const Pose pose = pose_at(50);
  CHECK(pose.moving.size() == 350);
  REQUIRE(pose.actors.size() == max_actors);
  CHECK(inputs.warnings().size() == 1);
  CHECK_FALSE(close(pose.actors[0].position, pose.actors[1].position, 0.01F));
  for (const Actor& actor : pose.actors) CHECK(close(actor.position, {50, 0, 0}, 1.8F));
}

TEST_CASE_FIXTURE(SceneFixture, "lights aim, flicker and follow their settings") {
  load(R"("lights": [{"name": "lamp", "position": [0, 2, 0], "target": [5, 2, 0], "color": [1, 0.5, 0]},
    {"intensity": 1, "flicker": 0.5}])");
  world->settings.assign("lights.lamp.intensity=4");
  const Pose pose = pose_at(1);
  CHECK(close(pose.lights[0].direction, {1, 0, 0}));
  CHECK(close(pose.lights[0].color, {4, 2, 0}));
  CHECK(pose.lights[0].angle < 90);
  CHECK(pose.lights[1].angle == 180);
  CHECK(std::abs(pose.lights[1].color.r - 1) <= 0.5F);
  CHECK(pose.lights[1].color != pose_at(1.3).lights[1].color);
}

TEST_CASE_FIXTURE(SceneFixture, "the tour meets each camera on time and loops without a jolt") {
  load(R"("cameras": {"a": {"position": [0, 1, 9]}, "b": {"position": [9, 1, 0], "fov": 60},
    "c": {"position": [-5, 4, -5]}}, "tour": [["a", 4], ["b", 6], ["c", 10]])");
  const auto at = [&](double time) { return world->tour_camera(time).position; };
  CHECK(world->tour_length() == 20);
  CHECK(close(at(24), {9, 1, 0}));
  CHECK(world->tour_camera(4).fov == doctest::Approx(60));
  for (const double stop : {4.0, 10.0, 20.0})
    CHECK(close(at(stop) - at(stop - 0.01), at(stop + 0.01) - at(stop)));
}

}  // namespace grotto::test
