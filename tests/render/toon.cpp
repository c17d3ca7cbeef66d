#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A white ball, lit from +X by the sun alone. A block can stand in the light's way.
const char* const ball = R"({
  "effects": {"sky": {"brightness": 0}, "fog": false, "occlusion": false,
              "sunlight": {"azimuth": 90, "elevation": 0, "intensity": 1, "color": [1, 1, 1]},
              "toon": {"softness": 0, "rim": 0, "highlight_size": 0}},
  "objects": [{"shape": {"type": "sphere", "radius": 1, "sides": 64}, "material": {"color": [1, 1, 1], "roughness": 0.2, "effects": ["toon"]}},
              {"name": "block", "shape": {"type": "box", "size": 3}, "position": [8, 20, 0], "movable": true}],
  "cameras": {"main": {"position": [3, 0, 5], "target": [0, 0, 0], "fov": 25}}})";

float share_above(const Texels& light, float level) {
  return share(light, [level](vec4 color) { return color.g > level; });
}

}  // namespace

TEST_CASE("toon shades a sphere in the set number of bands") {
  Rig rig(ball, {"sunlight.shadows=false"});
  for (const int bands : {2, 3, 5}) {
    rig.set("toon.bands=" + std::to_string(bands));
    rig.draw();
    const Texels light = rig.light();
    float covered = 0;
    for (int band = 0; band < bands; ++band) {
      const float tone = static_cast<float>(band) / static_cast<float>(bands - 1);
      const float area = share(light, [tone](vec4 color) { return std::abs(color.g - tone) < 0.005F; });
      CHECK(area > 0.01);
      covered += area;
    }
    CHECK(covered > 0.999);
  }
}

TEST_CASE("toon's highlight and rim add light, and a shadow takes all of it away") {
  Rig rig(ball);
  rig.draw();
  CHECK(share_above(rig.light(), 1.1F) == 0);
  rig.set("toon.rim=2");
  rig.draw();
  const float rim = share_above(rig.light(), 1.1F);
  CHECK(rim > 0.002);
  rig.set("toon.highlight_size=0.2");
  rig.draw();
  CHECK(share_above(rig.light(), 1.1F) > rim + 0.002);
  rig.set("objects.block.position=8,0,0");
  rig.draw();
  CHECK(share_above(rig.light(), 0.01F) == 0);
}
