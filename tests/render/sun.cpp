#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// Only dots, on black. The wall covers the left half of the view.
const std::string star = R"({
  "effects": {"sun": {"position": [0, 0, 0], "count": 60000, "solid": false, "swarm": 0}, "fog": false,
              "sky": {"brightness": 0}, "sunlight": {"intensity": 0}},
  "objects": [{"name": "wall", "shape": {"type": "box", "size": [20, 20, 0.1]}, "position": [-10, 0, -9], "movable": true}],
  "cameras": {"main": {"position": [0, 0, 5], "target": [0, 0, 0]}}})";

float total_light(Rig& rig) {
  rig.draw();
  return mean(rig.light()).r;
}

}  // namespace

TEST_CASE("splatted and rasterised dots are equally bright") {
  Rig rig(star);
  const float splatted = total_light(rig);
  CHECK(splatted > 0.05);
  rig.set("sun.variant=billboards");
  CHECK(total_light(rig) / splatted == doctest::Approx(1).epsilon(0.025));
}

TEST_CASE("geometry hides the dots behind it") {
  for (const std::string variant : {"splat", "billboards"}) {
    Rig rig(star, {"sun.variant=" + variant});
    rig.draw();
    CHECK(rig.at(rig.light(), {-0.5, 0, 0}).r > 0.05);
    rig.set("objects.wall.position=[-10, 0, 2]");
    rig.draw();
    CHECK(rig.at(rig.light(), {-0.5, 0, 0}).r == 0);
    CHECK(rig.at(rig.light(), {0.5, 0, 0}).r > 0.05);
  }
}

TEST_CASE("the number of dots does not change the star's brightness") {
  Rig rig(star);
  const float few = total_light(rig);
  rig.set("sun.count=400000");
  CHECK(total_light(rig) / few == doctest::Approx(1).epsilon(0.025));
}

TEST_CASE("every fixed dot adds its colour, past the most work groups that one axis holds") {
  Rig rig(star, {"sun.count=17000000", "sun.fixed_dots=true", "sun.brightness=1", "sun.color=[0.001, 0, 0]",
                 "sun.churn=0", "sun.loops=0", "sun.streamers=0"});
  CHECK(total_light(rig) * 160 * 90 == doctest::Approx(17000).epsilon(0.004));
}

TEST_CASE("the dots move") {
  Rig rig(star);
  const Texels before = rig.draw(0);
  CHECK(share_changed(before, rig.draw(0.5)) > 0.05);
}
