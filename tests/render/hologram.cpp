#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

namespace {

const std::string projection =
    void_scene(R"("hologram": {"grain": 0, "flicker": 0, "tearing": 0, "lines": 1, "line_speed": 0.5})",
               R"("objects": [{"shape": "wall", "effects": ["hologram"]},
                 {"shape": "wall", "position": [2, 0, -1], "material": "grey"}])");

}  // namespace

TEST_CASE("a hologram adds its light to the whole of the background") {
  Rig rig(projection);
  rig.draw();
  const vec4 alone = rig.at(rig.light(), {-1, 0.25, 0});
  CHECK(alone.b > 0.1);
  CHECK(rig.at(rig.light(), {1, 0.25, 0}).b - alone.b == doctest::Approx(0.25).epsilon(0.01));
}

TEST_CASE("a hologram's scan lines climb at their speed") {
  Rig rig(projection);
  const auto contrast = [&](double time) {
    rig.draw(time);
    return rig.at(rig.light(), {-1, 0.25, 0}).b / rig.at(rig.light(), {-1, 0.75, 0}).b;
  };
  CHECK(contrast(0) > 2);
  CHECK(contrast(1) < 0.5);
}
