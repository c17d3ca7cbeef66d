#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A floor under an even sky, with a roof over its left half, above the camera.
const std::string yard = R"({
  "effects": {"sky": {"zenith": [1, 1, 1], "horizon": [1, 1, 1]}, "sunlight": {"intensity": 0, "shadows": false},
    "fog": false, "occlusion": false, "height_map": {"size": 16, "resolution": 256}, "wetness": {"puddles": 0}},
  "objects": [{"shape": {"type": "plane", "size": 40}, "material": {"roughness": 1}},
              {"shape": {"type": "box", "size": [6, 0.1, 12]}, "position": [-3, 6, 0]}],
  "cameras": {"down": {"position": [0, 5, 0.01], "target": [0, 0, 0]}}})";

}  // namespace

TEST_CASE("ground is darker in the rain and unchanged under shelter") {
  Rig rig(yard);
  rig.draw();
  const Texels wet = rig.light();
  rig.set("wetness.enabled=false");
  rig.draw();
  const Texels dry = rig.light();
  CHECK(rig.at(wet, {1, 0, 0}).g < 0.7 * rig.at(dry, {1, 0, 0}).g);
  CHECK(rig.at(wet, {-1, 0, 0}).g == rig.at(dry, {-1, 0, 0}).g);
}

TEST_CASE("rings move in puddles, and only in the open") {
  Rig rig(yard, {"wetness.puddles=1", "wetness.ring_size=0.8", "wetness.rings=2", "sky.zenith=#000000"});
  const Texels before = rig.draw(0);
  const Texels after = rig.draw(0.2);
  int in_open = 0;
  int sheltered = 0;
  const int edge = rig.pixel_of({-0.4, 0, 0}).x;
  for (int y = 0; y < before.size.y; ++y) {
    for (int x = 0; x < before.size.x; ++x) {
      if (before.at(x, y) != after.at(x, y)) ++(x < edge ? sheltered : in_open);
    }
  }
  CHECK(in_open > 500);
  CHECK(sheltered == 0);
}
