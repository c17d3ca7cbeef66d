#include "rig.h"

using namespace grotto;
using namespace grotto::test;

TEST_CASE("snow lies on slopes up to the steepest, and no further") {
  Rig rig(
      R"({"materials": {"coal": {"color": "#000000", "effects": ["snow"], "snow.raggedness": 0, "snow.steepest": 40}},
    "objects": [{"shape": {"type": "sphere", "radius": 1, "sides": 48}, "material": "coal"}],
    "cameras": {"main": {"position": [0, 2.5, 2.5], "target": [0, 0, 0]}}})");
  const auto albedo_at_slope = [&](float degrees) {
    rig.draw();
    return rig
        .at(rig.texture("gbuffer_albedo"),
            {0, std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))})
        .g;
  };
  CHECK(albedo_at_slope(33) > 0.8);
  CHECK(albedo_at_slope(47) < 0.05);
  rig.set("materials.coal.snow.steepest=60");
  CHECK(albedo_at_slope(47) > 0.8);
}
