#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A blue face with green whites and red irises, whose creature looks far to the left.
const char* const face = R"({
  "effects": {"eyes": {"center": [0.5, 0, 0], "size": 0.4, "splay": 0, "lid": 0, "blink_every": 0, "white": [0, 1, 0],
                       "iris_color": [1, 0, 0], "iris_size": 0.5, "pupil": [0.05, 0.05], "target": [50, 0, 10]}},
  "creatures": {"face": {"parts": [{"shape": {"type": "plane", "size": 4, "rotation": [90, 0, 0]},
                                    "material": {"color": [0, 0, 1], "effects": ["eyes"]}}]}},
  "objects": [{"creature": "face", "look_at": [[-50, 0, 10]]}],
  "cameras": {"main": {"position": [0, 0, 3], "target": [0, 0, 0], "fov": 25}}})";

bool is_iris(vec4 color) { return color.r > 0.2F && color.g < 0.05F && color.b < 0.05F; }

float iris_share(Rig& rig, double time = 0) {
  rig.draw(time);
  return share(rig.texture("gbuffer_albedo"), is_iris);
}

// Whether there is iris at this distance from the middle of each eye.
int irises_at(Rig& rig, float offset) {
  const Texels albedo = rig.texture("gbuffer_albedo");
  return static_cast<int>(is_iris(rig.at(albedo, {-0.5F + offset, -0.06, 0}))) +
         static_cast<int>(is_iris(rig.at(albedo, {0.5F + offset, -0.06, 0})));
}

}  // namespace

TEST_CASE("both irises look the same way: where the creature does, or at the target") {
  Rig rig(face);
  rig.draw();
  CHECK(irises_at(rig, -0.25) == 2);
  CHECK(irises_at(rig, 0.25) == 0);
  rig.set("eyes.watch=target");
  rig.draw();
  CHECK(irises_at(rig, -0.25) == 0);
  CHECK(irises_at(rig, 0.25) == 2);
}

TEST_CASE("the lids clip the irises") {
  Rig rig(face, {"eyes.watch=camera"});
  const float open = iris_share(rig);
  rig.set("eyes.lid=0.65");
  const float half = iris_share(rig);
  CHECK(half > 0.2 * open);
  CHECK(half < 0.7 * open);
  rig.set("eyes.lid=1");
  CHECK(iris_share(rig) == 0);
}

TEST_CASE("eyes blink, and are open most of the time") {
  Rig rig(face, {"eyes.blink_every=1"}, {80, 45});
  int shut = 0;
  for (int i = 0; i < 50; ++i) shut += iris_share(rig, i / 30.0) == 0 ? 1 : 0;
  CHECK(shut > 0);
  CHECK(shut < 12);
}
