#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A pulse from the middle of a wall at time 1, with a target hidden behind the wall, 2.5 m from the pulse.
const std::string hidden_target =
    void_scene(R"("sonar": {"speed": 2, "trail": 0.4, "tint": [0, 0, 1], "target_tint": [0, 1, 0]})",
               R"("objects": [{"shape": "wall", "scale": 3, "material": {"color": [0, 0, 0]}},
                 {"shape": "wall", "scale": 0.2, "position": [0, 0, -2.5], "tags": "sonar_target"}],
     "tracks": [{"path": "sonar.pulse", "keys": [[1, [0, 0, 0]]]}])");

}  // namespace

TEST_CASE("a sonar pulse's radius is its speed times its age") {
  Rig rig(hidden_target, {}, {320, 180});
  for (const float age : {0.5F, 1.0F, 1.75F}) {
    rig.draw(1 + age);
    CHECK(rig.at(rig.light(), {2 * age - 0.04, 0, 0}).b > 0.3);
    CHECK(rig.at(rig.light(), {2 * age + 0.04, 0, 0}).b == 0);
    CHECK(rig.at(rig.light(), {2 * age - 0.5, 0, 0}).b == 0);
  }
}

TEST_CASE("sonar outlines a target through a wall, but not before the pulse arrives") {
  Rig rig(hidden_target);
  const auto outlined_at = [&](double time) {
    rig.draw(time);
    return share(rig.light(), [](vec4 light) { return light.g > light.b; });
  };
  CHECK(outlined_at(0.5) == 0);
  CHECK(outlined_at(2.2) == 0);
  CHECK(outlined_at(2.35) > 0.005);
  CHECK(outlined_at(6) == 0);
}
