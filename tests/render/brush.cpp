#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

const std::string looking_down = R"("cameras": {"top": {"position": [0, 10, 0.01], "target": [0, 0, 0]}})";

}  // namespace

TEST_CASE("strokes lay and lift the ground's paint in their order, and only where they pass") {
  Folder folder;
  const std::string plain = folder.write("plain.glsl", "vec4 texel(vec2 uv) { return vec4(1, 1, 1, 0.5); }");
  // The ground is white, its dirt red and its grass blue. The mesh itself is all dirt.
  Rig rig(R"({"effects": {
      "ground_blend": {"dirt_tint": [1, 0, 0], "grass_tint": [0, 0, 1], "base": ")" +
          plain + R"(", "dirt": ")" + plain + R"(", "grass": ")" + plain + R"("},
      "brush": {"resolution": 128, "strokes": [
        {"layer": "dirt", "from": [-4, 0], "to": [4, 0], "amount": -1},
        {"layer": "dirt", "from": [0, 0], "to": [0, 0]},
        {"layer": "grass", "from": [3, -2], "to": [3, 2]}]}},
    "objects": [{"shape": {"type": "plane", "size": 20, "paint": {"r": 1}},
                 "material": {"color": [1, 1, 1], "effects": ["ground_blend"]}}], )" +
          looking_down + "}");
  const auto is = [&](vec3 color, vec3 place) {
    return glm::distance(vec3(rig.at(rig.texture("gbuffer_albedo"), place)), color) < 0.1F;
  };
  rig.draw();
  CHECK(is({1, 1, 1}, {-3, 0, 0}));
  CHECK(is({1, 0, 0}, {0, 0, 0}));
  CHECK(is({0, 0, 1}, {3, 0, 1}));
  CHECK(is({1, 0, 0}, {-3, 0, 2}));
  CHECK(is({1, 0, 0}, {6.5, 0, 0}));

  rig.set("brush.strokes.2.to=-3,-2");
  rig.draw();
  CHECK(is({0, 0, 1}, {-2, 0, -2}));
  CHECK(is({1, 0, 0}, {3, 0, 2}));
}

TEST_CASE("strokes clear plants, and grow them on bare ground") {
  Rig rig(R"({"effects": {
      "foliage": {"size": 16, "on_terrain": false, "types": [{"model": "tuft", "density": 30}]},
      "brush": {"resolution": 128, "strokes": [
        {"from": [-3, -9], "to": [-3, 9], "radius": 1.5, "softness": 0, "amount": -1},
        {"from": [3, -9], "to": [3, 9], "radius": 1.5, "softness": 0}]}},
    "shapes": {"tuft": {"type": "box", "size": 0.4}}, )" +
          looking_down + "}");
  const auto grows = [&](float x) { return rig.at(rig.texture("scene_depth"), {x, 0, 0}).r < 11; };
  rig.draw();
  CHECK((!grows(-3) && grows(0) && grows(3)));
  rig.set("foliage.unbrushed=0");
  rig.draw();
  CHECK((!grows(-3) && !grows(0) && grows(3)));
}
