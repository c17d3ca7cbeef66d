#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

namespace {

const std::string gate = void_scene(R"("barrier": {"opening_time": 1, "open_time": 1, "contact": 0.4})",
                                    R"("objects": [{"shape": "wall", "effects": ["barrier"]},
                 {"shape": "wall", "position": [1, 0, -0.05], "scale": 0.25, "material": {"color": [0, 0, 0]}}],
     "tracks": [{"path": "barrier.open", "keys": [[1]]}])");

float drawn_at(Rig& rig, double time) {
  rig.draw(time);
  return share(rig.light(), [](vec4 light) { return light.r > 0; });
}

}  // namespace

TEST_CASE("a barrier opens by degrees after its event, draws nothing when open, and closes again") {
  Rig rig(gate);
  const float closed = drawn_at(rig, 0.5);
  const float half_open = drawn_at(rig, 1.5);
  CHECK(half_open < 0.9 * closed);
  CHECK(half_open > 0.1 * closed);
  CHECK(drawn_at(rig, 2.5) == 0);
  CHECK(drawn_at(rig, 4.5) == closed);
  rig.set("barrier.openness=1");
  CHECK(drawn_at(rig, 4.5) == 0);
}

TEST_CASE("a barrier glows where it meets geometry") {
  Rig rig(gate);
  rig.draw();
  CHECK(rig.at(rig.light(), {1, 0, 0}).r > rig.at(rig.light(), {-1, 0, 0}).r + 1.5);
}
