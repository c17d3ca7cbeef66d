#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// Even mist in front of a wall 12 m away. Nothing is lit until a test says so.
std::string mist_with(const std::string& objects, const std::string& lights = "") {
  return R"({"effects": {"sky": {"brightness": 0}, "sunlight": {"intensity": 0, "elevation": 89}, "fog": false, "occlusion": false,
      "volumetric_light": {"density": 0.1, "thinning": 0, "patchiness": 0, "reach": 20}},
    "materials": {"black": {"color": [0, 0, 0], "metallic": 1}, "bright": {"color": [0, 0, 0], "emission": [1, 0, 0]}},
    "cameras": {"main": {"position": [0, 0, 12], "target": [0, 0, 0], "fov": 30}},
    "objects": [{"shape": {"type": "box", "size": [30, 8, 0.01]}, "material": "bright"})" +
         objects + R"(], "lights": [)" + lights + "]}";
}

const std::string roof_on_the_left =
    R"(, {"shape": {"type": "box", "size": [10, 0.1, 30]}, "position": [-5, 5, 5], "material": "black"})";
const std::vector<std::string> variants = {"volumetric_light.variant=froxel",
                                           "volumetric_light.variant=raymarch"};

}  // namespace

TEST_CASE("mist follows Beer-Lambert") {
  for (const std::string& variant : variants) {
    Rig rig(mist_with(""), {variant});
    rig.draw();
    CHECK(rig.at(rig.light(), {0, 0, 0}).r == doctest::Approx(std::exp(-1.2)).epsilon(0.005));
  }
}

TEST_CASE("an occluder cuts the shaft of the sun, a spot light and a point light") {
  const std::string lamp =
      R"({"position": [0, 7, 5], "range": 14, "intensity": 100, "shadows": true, "type": )";
  for (const std::string& variant : variants) {
    for (const std::string& light : {std::string(), lamp + R"("spot"})", lamp + R"("point"})"}) {
      Rig rig(mist_with(roof_on_the_left, light),
              {variant, light.empty() ? "sunlight.intensity=2" : "sunlight.intensity=0"});
      rig.draw();
      const float open = rig.at(rig.light(), {3, 0, 0}).g;
      CHECK(open > 0.05);
      CHECK(rig.at(rig.light(), {-3, 0, 0}).g < 0.1 * open);
    }
  }
}

TEST_CASE("transparent things are dimmed by the mist in front of them, and no more") {
  const std::string pane =
      R"(, {"shape": {"type": "plane", "size": 2, "rotation": [90, 0, 0]}, "position": [0, 0, 7],
    "material": {"color": [0, 0, 0], "emission": [0, 1, 0], "blend": "additive"}})";
  for (const std::string& variant : variants) {
    Rig rig(mist_with(pane), {variant});
    rig.draw();
    CHECK(rig.at(rig.light(), {0, 0, 0}).g == doctest::Approx(std::exp(-0.5)).epsilon(0.01));
  }
}

TEST_CASE("water is seen through the mist above it") {
  for (const std::string& variant : variants) {
    Rig rig(R"({"effects": {"water": true, "fog": false,
        "volumetric_light": {"density": 0, "thinning": 0, "patchiness": 0, "tint": [0, 0, 0]}},
      "cameras": {"main": {"position": [0, 8, 6], "target": [0, 0, 0]}}})",
            {variant});
    rig.draw();
    const float clear = rig.at(rig.light(), {0, 0, 0}).g;
    rig.set("volumetric_light.density=0.1");
    rig.draw();
    CHECK(rig.at(rig.light(), {0, 0, 0}).g / clear == doctest::Approx(std::exp(-1.0)).epsilon(0.02));
  }
}
