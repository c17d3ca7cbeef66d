#include <fmt/format.h>

#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// Stars on black, from `eye`, looking along -Z but for `turn` radians. `wall` is measured from the eye.
std::string night(vec3 eye, float turn = 0, vec3 wall = {0, -60, -100}) {
  return fmt::format(
      R"({{"effects": {{"stars": {{"count": 300, "galaxy": 0, "horizon_fade": 0, "brightness": 30}}, "fog": false,
      "sky": {{"brightness": 0}}, "sunlight": {{"intensity": 0}}}},
      "objects": [{{"shape": {{"type": "box", "size": [40, 40, 1]}}, "position": [{}, {}, {}]}}],
      "cameras": {{"main": {{"position": [{}, {}, {}], "target": [{}, {}, {}]}}}}}})",
      eye.x + wall.x, eye.y + wall.y, eye.z + wall.z, eye.x, eye.y, eye.z, eye.x + 16 * turn, eye.y,
      eye.z - 16);
}

Texels light_of(const std::string& scene, double time = 0) {
  Rig rig(scene);
  rig.draw(time);
  return rig.light();
}

constexpr int window = 4;

ivec2 brightest_star(const Texels& light) {
  ivec2 best(window);
  for (int y = window; y < 90 - window; ++y)
    for (int x = window; x < 160 - window; ++x)
      if (light.at(x, y).g > light.at(best.x, best.y).g) best = {x, y};
  return best;
}

float light_around(const Texels& light, ivec2 center) {
  float sum = 0;
  for (int y = -window; y <= window; ++y)
    for (int x = -window; x <= window; ++x) sum += light.at(center.x + x, center.y + y).g;
  return sum;
}

}  // namespace

TEST_CASE("stars have no parallax") {
  const Texels here = light_of(night({0, 0, 0}));
  CHECK(share(here, [](vec4 color) { return color.g > 0.02F; }) > 0.002);
  CHECK(share_changed(here, light_of(night({500, 80, -300})), 0.002F) == 0);
}

TEST_CASE("a star keeps its light as the camera turns by parts of a pixel") {
  const Texels first = light_of(night({0, 0, 0}));
  const ivec2 star = brightest_star(first);
  for (const float turn : {0.002F, 0.0045F, 0.007F}) {
    const Texels turned = light_of(night({0, 0, 0}, turn));
    CHECK(share_changed(first, turned, 0.002F) > 0);
    CHECK(light_around(turned, star) / light_around(first, star) == doctest::Approx(1).epsilon(0.01));
  }
}

TEST_CASE("stars twinkle") {
  CHECK(share_changed(light_of(night({0, 0, 0})), light_of(night({0, 0, 0}), 0.3), 0.005F) > 0.001);
}

TEST_CASE("geometry hides stars") { CHECK(mean(light_of(night({0, 0, 0}, 0, {0, 0, -5}))).g == 0); }
