#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

namespace {

bool mask_within(const Texels& mask, ivec2 pixel, int reach) {
  const ivec2 low = glm::max(pixel - reach, 0);
  const ivec2 high = glm::min(pixel + reach, ivec2(mask.size) - 1);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      if (mask.at(x, y).r > 0) return true;
    }
  }
  return false;
}

}  // namespace

TEST_CASE("dust drifts off the HUD, and stays near its mask") {
  Rig rig(void_scene(R"("ui_glow": {"halo": 0, "drift": 0.05, "mote_size": 0.008, "elements": [
      {"shape": "bar", "offset": [0.3, 0.2], "size": [0.4, 0.05], "fill": 0.6, "slant": 0.5},
      {"shape": "ring", "anchor": [1, 1], "offset": [-0.3, -0.3], "size": [0.3, 0.3], "stroke": 0.02, "count": 3},
      {"shape": "frame", "anchor": [0, 1], "offset": [0.3, -0.2], "size": [0.2, 0.1], "stroke": 0.01},
      {"shape": "pips", "anchor": [1, 0], "offset": [-0.3, 0.2], "size": [0.3, 0.06], "count": 4}]})",
                     R"("objects": [])"),
          {}, {320, 180});
  const int reach = 11;  // the drift and a mote's radius, in pixels
  for (const double time : {0.0, 100.5}) {
    const Texels picture = rig.draw(time);
    const Texels mask = rig.texture("ui_glow_mask");
    int dust = 0;
    int strays = 0;
    for (int y = 0; y < picture.size.y; ++y) {
      for (int x = 0; x < picture.size.x; ++x) {
        if (picture.at(x, y).b < 0.03 || mask.at(x, y).r > 0) continue;
        ++(mask_within(mask, {x, y}, reach) ? dust : strays);
      }
    }
    CHECK(dust > 300);
    CHECK(strays == 0);
  }
}
