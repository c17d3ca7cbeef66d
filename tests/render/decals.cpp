#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A white floor with two low blocks, the right one excluded, under even light.
std::string yard_with(const std::string& items) {
  return R"({"effects": {"sky": {"brightness": 0, "fill": [1, 1, 1]}, "sunlight": {"intensity": 0, "shadows": false},
      "fog": false, "occlusion": false, "decals": {"items": [)" +
         items + R"(]}},
    "shapes": {"block": {"type": "box", "size": [1, 0.6, 1]}},
    "objects": [{"shape": {"type": "plane", "size": 40}}, {"shape": "block", "position": [-1, 0.3, 0]},
                {"shape": "block", "position": [1, 0.3, 0], "tags": "no_decals"}],
    "cameras": {"front": {"position": [0, 4, 5], "target": [0, 0, 0]}}})";
}

const std::string red_box = R"({"mark": "paint", "color": "#ff0000", "size": [4, 3], "depth": 2})";

bool is_red(Rig& rig, vec3 position) {
  const vec4 light = rig.at(rig.light(), position);
  REQUIRE(light.r > 0.5);
  REQUIRE((light.g < 0.1 || light.g == doctest::Approx(light.r)));
  return light.g < 0.1;
}

}  // namespace

TEST_CASE("a box marks what faces it, but no steep face and nothing excluded") {
  Rig rig(yard_with(red_box));
  rig.draw();
  CHECK(is_red(rig, {0, 0, 1}));
  CHECK(is_red(rig, {-1, 0.6, 0}));
  CHECK_FALSE(is_red(rig, {-1, 0.3, 0.5}));
  CHECK_FALSE(is_red(rig, {1, 0.6, 0}));
  CHECK_FALSE(is_red(rig, {2.3, 0, 0}));
}

TEST_CASE("a quad marks only the surface that it lies on") {
  Rig rig(yard_with(red_box), {"decals.items.0.kind=quad"});
  rig.draw();
  CHECK(is_red(rig, {0, 0, 1}));
  CHECK_FALSE(is_red(rig, {-1, 0.6, 0}));
}

TEST_CASE("later decals lie on top, and draws and dispatches do not grow with their number") {
  Rig one(yard_with(red_box));
  one.draw();
  const FrameCounts expected = one.session().counts();
  std::string items;
  for (int i = 0; i < 100; ++i)
    items += R"({"kind": "quad", "mark": "paint", "color": "#00ff00", "position": [0, 0, 1]},)";
  Rig many(yard_with(items + red_box));
  many.draw();
  CHECK(is_red(many, {0, 0, 1}));
  CHECK(many.session().counts().draws == expected.draws);
  CHECK(many.session().counts().dispatches == expected.dispatches);
}
