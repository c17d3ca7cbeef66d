#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// The middle of what is lit in one channel, in pixels.
vec2 middle_of(const Texels& light, int channel) {
  vec3 sum(0);
  for (int y = 0; y < light.size.y; ++y) {
    for (int x = 0; x < light.size.x; ++x) sum += vec3(x, y, 1) * light.at(x, y)[channel];
  }
  REQUIRE(sum.z > 0);
  return vec2(sum) / sum.z;
}

}  // namespace

TEST_CASE("a rat keeps to its spline, faces along it, and runs at an even speed between uneven points") {
  // A green body with a red nose, on a slope of 3 in 4.
  Rig rig(void_scene(R"("rats": {"bounce": 0, "leg_height": 0, "tail_start": -9, "packs": [
      {"route": "run", "animal": "rat", "count": 1, "speed": 1, "spread": 0, "variety": 0}]})",
                     R"(
    "splines": {"run": [[-2, -1.5, 0], [-1.2, -0.9, 0], [0, 0, 0], [2, 1.5, 0]]},
    "prefabs": {"rat": {"material": {"color": [0, 0, 0], "emission": [1, 1, 1], "effects": ["rats"]}, "shape": {"parts": [
      {"type": "sphere", "radius": 0.15, "color": [0, 1, 0]},
      {"type": "sphere", "radius": 0.15, "position": [0, 0, 0.5], "color": [1, 0, 0]}]}}})"),
          {}, {320, 180});
  const auto place = [&](float metres) {
    return vec2(rig.pixel_of(vec3(-2, -1.5, 0) + vec3(0.8, 0.6, 0) * metres));
  };
  for (const float time : {1.0F, 2.0F, 3.0F, 4.0F}) {
    rig.draw(time);
    CHECK(glm::distance(middle_of(rig.light(), 1), place(time)) < 1.5);
    CHECK(glm::distance(middle_of(rig.light(), 0), place(time + 0.5F)) < 1.5);
  }

  const Texels gliding = rig.draw(4);
  rig.set("rats.bounce=0.3");
  CHECK(share_changed(gliding, rig.draw(4)) > 0);
}
