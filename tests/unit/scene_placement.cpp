#include <fmt/core.h>

#include "scene_support.h"

namespace grotto::test {
namespace {

// A slope that rises by one metre for each metre along X.
const std::string hill = R"("shapes": {"box": {"type": "box"}}, "objects": [
  {"name": "hill", "shape": {"type": "plane", "size": 40}, "rotation": [0, 0, 45]})";

}  // namespace

TEST_CASE_FIXTURE(SceneFixture, "things stand on the highest surface under their limit") {
  load(hill + R"(, {"name": "roof", "shape": "box", "position": [3, 20, 0]},
    {"shape": "box", "position": [3, 0.5, 0], "on": ["hill", "roof"], "below": 10},
    {"shape": "box", "position": [3, 0.5, 0], "on": ["hill", "roof"]}],
    "lights": [{"position": [2, 1, 0], "on": "hill"}])");
  CHECK(close(world->fixed[2].transform.position, {3, 3.5, 0}));
  CHECK(close(world->fixed[3].transform.position, {3, 21, 0}));
  CHECK(close(pose_at(0).lights[0].position, {2, 3, 0}));
  CHECK_REFUSED(hill + R"(, {"position": [99, 0, 0], "on": "hill"}])", "no surface");
  CHECK_REFUSED(hill + R"(, {"on": "hil"}])", R"(mean "hill")");
}

TEST_CASE_FIXTURE(SceneFixture, "terrain tags itself") {
  load(R"("objects": [{"shape": {"type": "terrain", "resolution": 16}}])");
  CHECK(material_of(world->fixed[0]).tags == tag("terrain"));
}

TEST_CASE_FIXTURE(SceneFixture, "a prefab's placement moves its shapes, lights and emitters") {
  load(R"("prefabs": {"torch": {"objects": [{"shape": {"type": "box"}, "position": [0, 0, 1]}],
      "lights": [{"position": [0, 0, 1]}], "effects": {"sparks": {"emitters": [{"position": [0, 0, 1]}]}}},
      "wall": {"objects": [{"prefab": "torch", "rotation": 90}]}},
    "objects": [{"prefab": "wall", "position": [10, 0, 0], "scale": 2}, {"prefab": "torch", "spin": 90}])");
  CHECK(close(world->fixed[0].transform.position, {12, 0, 0}));
  CHECK(close(setting("sparks.emitters.0.position").vector(), {12, 0, 0}));
  CHECK(setting("sparks.enabled").on());
  const Pose pose = pose_at(3);
  CHECK(close(pose.lights[0].position, {12, 0, 0}));
  CHECK(close(pose.moving[0].position, {-1, 0, 0}));
  CHECK(close(pose.lights[1].position, {-1, 0, 0}));
  CHECK(close(setting("sparks.emitters.1.position").vector(), {-1, 0, 0}));
}

TEST_CASE_FIXTURE(SceneFixture, "a mirrored prefab is its reflection, and is not inside out") {
  load(R"("prefabs": {"p": {"shape": {"type": "box", "position": [1, 2, 3]}, "rotation": [10, 30, 50]}},
    "objects": [{"prefab": "p"}, {"prefab": "p", "scale": [-1, 1, 1]}])");
  const auto corner = [&](const Instance& at) {
    return at.transform * world->meshes[at.mesh]->vertices[0].position;
  };
  CHECK(close(corner(world->fixed[1]), corner(world->fixed[0]) * vec3(-1, 1, 1)));
  CHECK(world->fixed[1].transform.scale == vec3(1));
}

TEST_CASE_FIXTURE(SceneFixture, "prefabs that loop, nest too deep or multiply past the limit are refused") {
  CHECK_REFUSED(R"("prefabs": {"a": {"prefab": "b"}, "b": {"prefab": "a"}}, "objects": [{"prefab": "a"}])",
                "cycle");
  const auto chain = [](int length, std::string_view link) {
    std::string prefabs = R"("p0": {})";
    for (int i = 1; i <= length; ++i) prefabs += fmt::format(fmt::runtime(link), i, i - 1);
    return fmt::format(R"("prefabs": {{{}}}, "objects": [{{"prefab": "p{}"}}])", prefabs, length);
  };
  CHECK_REFUSED(chain(40, R"(, "p{}": {{"prefab": "p{}"}})"), "nest over 32");
  CHECK_REFUSED(
      chain(14, R"(, "p{0}": {{"prefab": "p{1}", "objects": [{{"prefab": "p{1}"}}, {{"prefab": "p{1}"}}]}})"),
      "the limit is 2000000");
}

TEST_CASE_FIXTURE(SceneFixture, "a spline passes through its points at even steps") {
  load(hill +
       R"(], "splines": {"a": {"points": [[0, 0], [1, 0], [9, 5], [2, 8]], "closed": true, "on": "hill"}})");
  const PointSet& spline = world->point_sets[0];
  CHECK(spline.points.front() == spline.points.back());
  const float step = spline.length / static_cast<float>(spline.points.size() - 1);
  for (size_t i = 1; i < spline.points.size(); ++i) {
    CHECK(distance(spline.points[i], spline.points[i - 1]) / step == doctest::Approx(1).epsilon(0.03));
    CHECK(spline.points[i].y == doctest::Approx(spline.points[i].x).epsilon(1e-3));
  }
  CHECK(std::ranges::any_of(spline.points, [&](vec3 point) { return close(point, {9, 9, 5}, step); }));
  CHECK_REFUSED(R"("splines": {"a": [[1, 1], [1, 1]]})", "different points");
}

TEST_CASE_FIXTURE(SceneFixture, "scatter keeps to its area, limits and spacing") {
  load(hill + R"(], "splines": {"path": [[-20, 0], [20, 0]]}, "scatter": [{"name": "stones", "shape": "box",
    "count": 100, "on": "hill", "area": {"radius": 10, "inner_radius": 4}, "height": [0, 8], "spacing": 0.5,
    "avoid": {"spline": "path", "width": 4}, "align": 1, "scale": [2, 3]}])");
  const auto& points = world->point_sets[1].points;
  REQUIRE(points.size() == 100);
  for (size_t i = 0; i < points.size(); ++i) {
    const vec3& point = points[i];
    const Transform& placed = world->fixed[i + 1].transform;
    CHECK(point.y == doctest::Approx(point.x).epsilon(1e-3));
    CHECK(std::abs(point.y - 4) <= 4);
    CHECK(std::abs(std::hypot(point.x, point.z) - 7) <= 3.001F);
    CHECK(std::abs(point.z) > 1.97F);
    CHECK(std::abs(placed.scale.x - 2.5F) <= 0.5F);
    CHECK(close(placed.rotation * vec3(0, 1, 0), normalize(vec3(-1, 1, 0))));
    CHECK(std::ranges::count_if(points, [&](vec3 other) { return close(point, other, 0.5F); }) == 1);
  }
}

TEST_CASE_FIXTURE(SceneFixture, "scatter is repeatable, and a limit only takes places away") {
  const auto places = [&](const std::string& keys) {
    return load(hill + R"(], "scatter": [{"name": "a", "on": "hill", "density": 1, "y": 7,
      "area": {"size": [20, 10]})" +
                keys + "}]")
        .point_sets[0]
        .points;
  };
  const auto all = places("");
  REQUIRE(all.size() == 200);
  CHECK(all[0].y == 7);
  CHECK(places("") == all);
  CHECK(places(R"(, "seed": 5)") != all);
  CHECK(places(R"(, "slope": 40)").empty());
  CHECK(places(R"(, "paint": {"r": [0.5, 1]})").empty());
  const auto clumped = places(R"(, "clump": {"size": 2})");
  CHECK(clumped.size() > 30);
  CHECK(clumped.size() < 130);
  for (const vec3& point : clumped) CHECK(std::ranges::count(all, point) == 1);
}

TEST_CASE_FIXTURE(SceneFixture, "scatter picks among its choices by weight") {
  load(R"("shapes": {"a": {"type": "box"}}, "prefabs": {"b": {"shape": {"type": "sphere"}}},
    "splines": {"path": [[0, 0], [0, 9]]}, "scatter": [{"choices": ["a", {"prefab": "b", "weight": 3}],
    "count": 2000, "area": {"spline": "path", "width": 4, "inner_width": 2}}])");
  CHECK(std::abs(std::ranges::count(world->fixed, 0U, &Instance::mesh) - 500) < 70);
  CHECK(std::ranges::all_of(world->fixed, [](const Instance& instance) {
    return std::abs(std::abs(instance.transform.position.x) - 1.5F) < 0.501F;
  }));
}

TEST_CASE_FIXTURE(SceneFixture, "scatter says when it is crowded or too large") {
  load(R"("scatter": [{"count": 50, "spacing": 5, "area": {"radius": 1}}])");
  REQUIRE(inputs.warnings().size() == 1);
  CHECK(has(inputs.warnings()[0], "only 1 of 50"));
  CHECK_REFUSED(R"("scatter": [{"density": 1000, "area": {"radius": 1000}}])", "up to 1000000");
  CHECK_REFUSED(R"("scatter": [{"area": {"radius": 1}}])", R"("count" or a "density")");
}

}  // namespace grotto::test
