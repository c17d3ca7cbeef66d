#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// How far toward -X the picture on a floor at the very bottom of the relief appears to have moved.
float shift_seen_from(float x, const std::string& triplanar) {
  const Folder folder;
  const Path map = folder.write("ramp.glsl", "vec4 texel(vec2 uv) { return vec4(uv.xxx, 0.0); }");
  Rig rig(R"({"effects": {"parallax": {"cavity": 0}},
    "objects": [{"shape": {"type": "plane", "size": 0.4, "position": [0.5, 0, 0], "uv": {"offset": [0.5, 0]}},
                 "material": {"color": [1, 1, 1], "effects": ["parallax"], "triplanar": )" +
          triplanar + R"(, "color_map": ")" + map.string() + R"("}}],
    "cameras": {"main": {"position": [)" +
          std::to_string(0.5F + x) + R"(, 4, 0.001], "target": [0.5, 0, 0], "fov": 3}}})");
  const auto seen = [&rig](const std::string& depth) {
    rig.set("parallax.depth=" + depth);
    rig.draw();
    const float root = rig.at(rig.texture("gbuffer_albedo"), {0.5, 0, 0}).r;
    return root * root;
  };
  const float flat = seen("0");
  return flat - seen("0.2");
}

}  // namespace

TEST_CASE("parallax shifts nothing head-on, and by depth times the tangent of the view at a slant") {
  for (const char* triplanar : {"false", "true"}) {
    CHECK(std::abs(shift_seen_from(0, triplanar)) < 0.01);
    CHECK(shift_seen_from(2, triplanar) == doctest::Approx(0.1).epsilon(0.01));
    CHECK(shift_seen_from(4, triplanar) == doctest::Approx(0.2).epsilon(0.01));
  }
}
