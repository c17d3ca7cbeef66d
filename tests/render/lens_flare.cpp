#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// One bright bulb in the dark, and a black card that can be moved in front of it.
const std::string bulb = R"({
  "effects": {"sky": {"brightness": 0}, "sunlight": {"intensity": 0, "shadows": false}, "fog": false,
    "lens_flare": {"halo": 0, "streak": 0}},
  "objects": [{"shape": {"type": "sphere", "radius": 0.1}, "position": [-1.6, 0.8, 0], "material": {"emission": [1, 1, 1], "glow": 50}},
              {"name": "card", "shape": {"type": "box"}, "position": [0, -50, 0], "movable": true}],
  "cameras": {"front": {"position": [0, 0, 6], "target": [0, 0, 0]}}})";

}  // namespace

TEST_CASE("ghosts lie on the line through the source and the centre") {
  Rig rig(bulb, {}, {480, 270});
  rig.draw();
  const Texels flare = rig.texture("lens_flare_flare");
  const vec2 toward_source = glm::normalize(vec2(-1.6, 0.8));
  float total = 0;
  float off_line = 0;
  float opposite = 0;
  for (int y = 0; y < flare.size.y; ++y) {
    for (int x = 0; x < flare.size.x; ++x) {
      const vec2 at = (vec2(x, y) + 0.5F - 0.5F * vec2(flare.size)) / static_cast<float>(flare.size.y);
      const float light = brightness(flare.at(x, y));
      total += light;
      if (glm::length(at - toward_source * glm::dot(at, toward_source)) > 0.12) off_line += light;
      if (glm::dot(at, toward_source) < 0) opposite += light;
    }
  }
  CHECK(total > 1);
  CHECK(off_line < 0.01 * total);
  CHECK(opposite > 0.5 * total);
}

TEST_CASE("a hidden source gives no flare") {
  Rig rig(bulb, {"lens_flare.halo=1", "lens_flare.streak=1"});
  CHECK(brightness(mean(rig.draw())) > 0.03);
  rig.set("objects.card.position=[-1.3,0.65,1]");
  CHECK(brightness(mean(rig.draw())) < 0.005);
  CHECK(brightness(mean(rig.texture("lens_flare_flare"))) == 0);
}
