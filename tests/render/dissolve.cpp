#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A blue sheet over a floor, from above, with its shadow beside it.
const std::string sheet = R"({"effects": {"sky": {"brightness": 0}, "fog": false, "occlusion": false,
    "sunlight": {"azimuth": 90, "elevation": 20, "color": [1, 1, 1], "softness": 0, "shadow_reach": 60},
    "dissolve": {"size": 0.3, "edge_glow": 0}},
  "materials": {"sheet": {"color": [0, 0, 0], "emission": [0, 0, 5], "effects": ["dissolve"]}},
  "cameras": {"top": {"position": [0, 8, 0.01], "target": [0, 0, 0]}},
  "objects": [{"shape": {"type": "plane", "size": 40}},
    {"shape": {"type": "plane", "size": [3, 4]}, "position": [2, 1.6, 0], "material": "sheet"}]})";

// The shares of the picture that the sheet and its shadow cover.
vec2 coverage(Rig& rig, float amount) {
  rig.set("dissolve.amount=" + std::to_string(amount));
  rig.draw();
  const Texels light = rig.light();
  return {share(light, [](vec4 texel) { return texel.b > 4; }),
          share(light, [](vec4 texel) { return texel.b < 0.23F; })};
}

}  // namespace

TEST_CASE("dissolve takes coverage steadily from all to none, the shadow's too") {
  Rig rig(sheet, {}, {320, 180});
  const vec2 whole = coverage(rig, 0);
  REQUIRE(whole.x > 0.1);
  REQUIRE(whole.y > 0.1);
  for (const float amount : {0.2F, 0.4F, 0.6F, 0.8F}) {
    const vec2 left = coverage(rig, amount) / whole;
    CHECK(std::abs(left.x - (1 - amount)) < 0.09F);
    CHECK(std::abs(left.y - (1 - amount)) < 0.09F);
  }
  CHECK(coverage(rig, 1) == vec2(0));
}

TEST_CASE("dissolve glows only at its edge, and can sink a mesh into the ground") {
  Rig rig(sheet, {"dissolve.edge_glow=20"}, {320, 180});
  const auto glowing = [&] { return share(rig.light(), [](vec4 texel) { return texel.r > 1; }); };
  coverage(rig, 0);
  CHECK(glowing() == 0);
  const float left = coverage(rig, 0.5).x;
  CHECK(glowing() > 0.05F * left);
  CHECK(glowing() < 0.5F * left);
  rig.set("dissolve.sink=8");
  CHECK(coverage(rig, 0.5).x == 0);
}

TEST_CASE("dissolve follows an emitted instance's fade") {
  Rig rig(R"({"effects": {"sky": {"brightness": 0}, "dissolve": {"edge_glow": 0}, "particles": {"emitters": [
      {"model": "sheet", "rate": 1, "life": 1, "variation": 0, "speed": 0, "size": 1, "extent": [0, 0, 0]}]}},
    "materials": {"sheet": {"emission": [0, 0, 5], "effects": ["dissolve"]}},
    "shapes": {"sheet": {"type": "plane", "size": 4, "material": "sheet"}},
    "cameras": {"top": {"position": [0, 6, 0.01], "target": [0, 0, 0]}}})");
  const auto covered = [&](double time) {
    rig.draw(time);
    return share(rig.light(), [](vec4 texel) { return texel.b > 4; });
  };
  const float early = covered(0.05);
  CHECK(covered(0.5) / early == doctest::Approx(0.53).epsilon(0.08));
}
