#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

const std::string pool = R"({"effects": {"sky": {"brightness": 0}, "sunlight": {"intensity": 0}, "fog": false,
    "lava": {"swell": 0.5, "plate_size": 0.3, "shine": 0}},
  "materials": {"melt": {"effects": ["lava"], "coarseness": 0}, "rock": {"effects": ["lava"], "lava.bank": true}},
  "cameras": {"top": {"position": [0, 12, 0.001], "target": [0, 0, 0]}},
  "objects": [{"shape": {"type": "plane", "size": 24, "segments": 64}, "material": "melt"},
    {"shape": {"type": "box", "size": [8, 8, 1]}, "position": [0, 0, -20.5], "material": "rock"}]})";

// The mean light of the pixels whose height is within a span.
float light_between(Rig& rig, float low, float high) {
  const Texels light = rig.light();
  const Texels depths = rig.texture("scene_depth");
  float sum = 0;
  float count = 0;
  for (size_t i = 0; i < light.values.size(); ++i) {
    const float height = 12 - depths.values[i].r;
    if (height < low || height > high) continue;
    sum += brightness(light.values[i]);
    ++count;
  }
  REQUIRE(count > 200);
  return sum / count;
}

}  // namespace

TEST_CASE("lava's brightness follows its displacement") {
  Rig rig(pool);
  for (const double time : {0.0, 2.0}) {
    rig.draw(time);
    const float middle = light_between(rig, -0.1, 0.1);
    CHECK(light_between(rig, 0.2, 0.5) > 1.3F * middle);
    CHECK(light_between(rig, -0.5, -0.2) < middle / 1.3F);
  }
}

TEST_CASE("lava heats a bank near its level, and does not move it") {
  Rig rig(pool, {"lava.swell=0.2"});
  rig.session().camera.position = {0, 2, -14};
  rig.session().camera.target = {0, 2, -20};
  rig.session().camera.fov = 60;
  rig.draw();
  CHECK(rig.at(rig.light(), {0, 0, -20}).r > 0.3);
  CHECK(rig.at(rig.light(), {0, 3, -20}).r < 0.01);
  const Texels depths = rig.texture("scene_depth");
  rig.draw(2);
  CHECK(share_changed(depths, rig.texture("scene_depth"), 1e-3F) == 0);
}
