#include <algorithm>

#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

namespace {

const std::string block_on_floor = void_scene(R"("outline": {"width": 6, "reach": 2000})", R"("objects": [
  {"shape": {"type": "plane", "size": 60}, "position": [0, -2, 0], "material": "white"},
  {"shape": {"type": "box", "size": [1.4, 2, 1.4]}, "position": [0, -1, 0], "rotation": 45, "material": "white"}])");

// The darkest light within two pixels to either side of a point.
float darkest_near(Rig& rig, vec3 point) {
  const Texels light = rig.light();
  const ivec2 pixel = rig.pixel_of(point);
  float darkest = 1e9;
  for (int x = -2; x <= 2; ++x) darkest = std::min(darkest, light.at(pixel.x + x, pixel.y).g);
  return darkest;
}

}  // namespace

TEST_CASE("outline inks silhouettes and creases, but not a flat floor at any slant") {
  Rig rig(block_on_floor, {}, {320, 180});
  rig.draw();
  CHECK(darkest_near(rig, {0.99, -1, 0}) < 0.1);
  CHECK(darkest_near(rig, {0, -1, 0.99}) < 0.3);
  CHECK(darkest_near(rig, {0.5, -1, 0.5}) > 0.99);
  for (const float z : {0.0F, -5.0F, -20.0F}) CHECK(darkest_near(rig, {3 - 0.4 * z, -2, z}) > 0.99);
}

TEST_CASE("outline is fainter behind a shaft of light") {
  Rig rig(block_on_floor,
          {"volumetric_light.enabled=true", "volumetric_light.density=0.03", "volumetric_light.patchiness=0",
           "volumetric_light.sun_gain=8"},
          {320, 180});
  // The mist dims a line equally whether it is lit or not, so any further loss is the outline's own doing.
  const auto ink = [&] {
    rig.set("outline.strength=0");
    rig.draw();
    const float bare = darkest_near(rig, {0, -1, 0.99});
    rig.set("outline.strength=1");
    rig.draw();
    return bare - darkest_near(rig, {0, -1, 0.99});
  };
  const float in_the_dark = ink();
  rig.set("sunlight.intensity=3");
  CHECK(in_the_dark > 0.5);
  CHECK(ink() < 0.7 * in_the_dark);
}
