#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A red panel from 1 to 2 m above a mirror, under a blue sky.
const std::string mirror =
    R"({"effects": {"ssr": true, "fog": false, "occlusion": false, "sunlight": {"intensity": 0},
    "sky": {"zenith": [0, 0, 1], "horizon": [0, 0, 1], "ground": [0, 0, 0], "glow": [0, 0, 0]}},
  "materials": {"mirror": {"color": [1, 1, 1], "metallic": 1, "roughness": 0},
                "panel": {"color": [0, 0, 0], "emission": [1, 0, 0], "roughness": 1}},
  "cameras": {"main": {"position": [0, 1.5, 8], "target": [0, 0, 0]}},
  "objects": [{"shape": {"type": "plane", "size": 60}, "material": "mirror"},
    {"shape": {"type": "box", "size": [2, 1, 0.1]}, "position": [1, 1.5, 0], "material": "panel"}]})";

}  // namespace

TEST_CASE("ssr shows an object in a mirror floor where geometry says, in place of the sky") {
  Rig rig(mirror, {}, {320, 180});
  rig.draw();
  const Texels light = rig.light();
  for (const vec3& inside : {vec3(0.3, -1.3, 0), vec3(1, -1.5, 0), vec3(1.7, -1.7, 0)}) {
    CHECK(rig.at(light, inside).r > 0.9);
    CHECK(rig.at(light, inside).b < 0.1);
  }
  for (const vec3& outside : {vec3(-0.3, -1.5, 0), vec3(2.3, -1.5, 0), vec3(1, -0.6, 0), vec3(1, -2.3, 0)}) {
    CHECK(rig.at(light, outside).r < 0.05);
    CHECK(rig.at(light, outside).b > 0.9);
  }
}

TEST_CASE("ssr blurs with roughness, and leaves rough surfaces alone") {
  Rig rig(mirror, {}, {320, 180});
  const auto half_lit = [&](const std::string& roughness) {
    rig.set("materials.mirror.roughness=" + roughness);
    rig.draw();
    return share(rig.light(), [](vec4 texel) { return texel.r > 0.05F && texel.r < 0.8F; });
  };
  const float sharp = half_lit("0");
  CHECK(half_lit("0.3") > 2 * sharp);
  CHECK(half_lit("0.6") == 0);
}
