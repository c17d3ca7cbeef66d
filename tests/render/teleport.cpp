#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

namespace {

const std::string panel = void_scene(
    R"("teleport": {"amount": 0, "cell_size": 0.5, "disorder": 1, "jump_time": 1, "away_time": 1})",
    R"("objects": [{"shape": "wall", "material": "white", "effects": ["teleport"]}],
     "tracks": [{"path": "teleport.jump", "keys": [[1]]}])");

float coverage_at(Rig& rig, double time) {
  rig.draw(time);
  return share(rig.light(), [](vec4 light) { return light.g > 0.5; });
}

}  // namespace

TEST_CASE("a teleport's cells vanish whole") {
  Rig rig(panel, {}, {320, 180});
  rig.draw(1.5);
  const Texels light = rig.light();
  int kept = 0;
  for (int cell = 0; cell < 36; ++cell) {
    // The grid's planes lie 0.37 of a cell before each multiple of its size.
    const vec2 corner = (vec2(ivec2(cell % 6, cell / 6)) - 3.37F) * 0.5F;
    int lit = 0;
    for (const float x : {0.06F, 0.25F, 0.44F}) {
      for (const float y : {0.06F, 0.25F, 0.44F})
        lit += rig.at(light, {corner.x + x, corner.y + y, 0}).g > 0.5 ? 1 : 0;
    }
    CHECK(lit % 9 == 0);
    kept += lit / 9;
  }
  CHECK(kept > 3);
  CHECK(kept < 33);
}

TEST_CASE("a jump takes all of a figure away and brings all of it back") {
  Rig rig(panel);
  const float whole = coverage_at(rig, 0.5);
  CHECK(whole > 0.3);
  CHECK(coverage_at(rig, 2.5) == 0);
  CHECK(coverage_at(rig, 4.5) == whole);
}

TEST_CASE("a toon figure's shadow and outline leave with it") {
  const auto floor_and = [](const std::string& figure) {
    return void_scene(R"("outline": true, "teleport": {"amount": 1})", R"("objects": [)" + figure + R"(
      {"shape": {"type": "plane", "size": 20}, "position": [0, -1, 0]}])");
  };
  const std::vector<std::string> sunlit = {"sunlight.intensity=1", "sunlight.shadows=true"};
  const Texels bare = Rig(floor_and(""), sunlit).draw();
  Rig rig(floor_and(R"({"shape": {"type": "sphere", "radius": 1}, "effects": ["toon", "teleport"]},)"),
          sunlit);
  CHECK(share_changed(bare, rig.draw()) == 0);
  rig.set("teleport.amount=0");
  CHECK(brightness(rig.at(rig.draw(), {-0.9, -1, -0.7})) < 0.1);
}
