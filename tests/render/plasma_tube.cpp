#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

TEST_CASE("plasma keeps its level, and its bubbles rise only within the liquid") {
  Rig rig(void_scene(R"("plasma_tube": {"level": 0.5, "slosh": 0, "bubble_spacing": 0.4})",
                     R"("objects": [{"shape": {"type": "cylinder", "radius": 1, "height": 4, "sides": 24},
                                     "position": [0, -2, 0], "effects": ["plasma_tube"]}])"));
  const int surface = rig.pixel_of({0, 0.5, 1}).y;
  for (const double time : {0.0, 1.3, 7.7}) {
    rig.set("plasma_tube.bubbles=0");
    rig.draw(time);
    const Texels still = rig.light();
    CHECK(rig.at(still, {0, 0.38, 1}).g > 0.5);
    CHECK(rig.at(still, {0, 0.62, 1}).g < 0.2);

    rig.set("plasma_tube.bubbles=1");
    rig.draw(time);
    const Texels bubbling = rig.light();
    int below = 0;
    int above = 0;
    for (int y = 0; y < still.size.y; ++y) {
      for (int x = 0; x < still.size.x; ++x)
        (y > surface ? above : below) += bubbling.at(x, y) != still.at(x, y) ? 1 : 0;
    }
    CHECK(below > 50);
    CHECK(above == 0);
  }
}
