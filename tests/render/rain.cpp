#include <algorithm>

#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A black floor. The camera stands under a roof 4 m square and 3 m up, and looks down, so the roof is off
// screen.
const std::string porch = R"({
  "effects": {"sky": {"brightness": 0}, "sunlight": {"intensity": 0, "shadows": false}, "fog": false, "occlusion": false,
    "height_map": {"size": 16, "resolution": 128},
    "rain": {"count": 20000, "reach": 4, "above": 4, "below": 5, "lit": false, "slant": [0.2, 0]}},
  "objects": [{"shape": {"type": "plane", "size": 40}},
              {"shape": {"type": "box", "size": [4, 0.02, 4]}, "position": [0, 2.99, 0], "tags": "ROOF_TAG"}],
  "cameras": {"down": {"position": [0, 2, 0.01], "target": [0, 0, 0], "fov": 40}}})";

std::string porch_tagged(const std::string& tag) {
  std::string text = porch;
  return text.replace(text.find("ROOF_TAG"), 8, tag);
}

constexpr float texel = 16.0F / 128;
constexpr float falling = -1e9F;
constexpr float spent = 1e9F;

// How far inside the roof's edge a point is.
float under_roof(vec3 at) { return 2 - std::max(std::abs(at.x), std::abs(at.z)); }

float light_in_view(Rig& rig, double time) {
  rig.draw(time);
  return brightness(mean(rig.light()));
}

}  // namespace

TEST_CASE("no drop falls under a roof, and splashes lie on the surface") {
  Rig rig(porch_tagged("roof"));
  rig.draw(1.5);
  int in_open = 0;
  int sheltered = 0;
  int on_roof = 0;
  int on_floor = 0;
  int elsewhere = 0;
  for (const vec4& drop : rig.buffer<vec4>("rain_drops")) {
    if (drop.w == falling) {
      ++(drop.y < 3 && under_roof(drop) > texel ? sheltered : in_open);
    } else if (drop.w != spent) {
      const vec3 spot = vec3(drop) - vec3(0.2, -1, 0) * (drop.w - drop.y);
      if (std::abs(spot.y) < 0.01 && under_roof(spot) < texel)
        ++on_floor;
      else
        ++(std::abs(spot.y - 3) < 0.11 && under_roof(spot) > -texel ? on_roof : elsewhere);
    }
  }
  CHECK(in_open > 5000);
  CHECK(sheltered == 0);
  CHECK(on_roof > 500);
  CHECK(on_floor > 500);
  CHECK(elsewhere == 0);
}

TEST_CASE("a roof that is off screen keeps the picture dry only with the height map") {
  Rig rig(porch_tagged("roof"));
  CHECK(light_in_view(rig, 0) == 0);
  CHECK(light_in_view(rig, 0.5) == 0);
  rig.set("rain.variant=screen_space");
  CHECK(light_in_view(rig, 0.6) > 1e-3);
}

TEST_CASE("an object can opt out of the height map") {
  Rig rig(porch_tagged("no_height_map"));
  CHECK(light_in_view(rig, 0.2) > 1e-3);
  CHECK(rig.texture("height_map_heights").at(64, 64).r == doctest::Approx(0));
}

TEST_CASE("the height map holds the highest surface, and its blurred normals lean away from it") {
  Rig rig(porch_tagged("roof"), {"rain.count=1", "height_map.resolution=32"});
  rig.draw();
  const Texels heights = rig.texture("height_map_heights");
  REQUIRE(heights.size.x == 32);
  CHECK(heights.at(16, 16).r == doctest::Approx(3));
  CHECK(heights.at(22, 16).r == doctest::Approx(0));
  const Texels normals = rig.texture("height_map_normals");
  CHECK(normals.at(20, 16).x > 0.3);
  CHECK(normals.at(16, 20).z < -0.3);
  CHECK(normals.at(2, 2).y == doctest::Approx(1));
}

TEST_CASE("streaks give the same light at any picture size") {
  const std::vector<std::string> settings{"rain.count=100000", "rain.splash_size=0"};
  Rig coarse(porch_tagged("no_height_map"), settings, {80, 45});
  const float expected = light_in_view(coarse, 0);
  Rig fine(porch_tagged("no_height_map"), settings, {480, 270});
  CHECK(light_in_view(fine, 0) / expected == doctest::Approx(1).epsilon(0.05));
}
