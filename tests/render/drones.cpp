#include <algorithm>

#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// Two parked craft, each a red hull with a green rotor whose hub is 1 m to its side, seen from above.
Rig parked_pair() {
  return Rig(void_scene(R"("drones": {"hub": [1, 0, 0], "spin": 1, "tilt": 0, "bob": 0, "flights": [
      {"route": "ring", "craft": "craft", "count": 2, "speed": 0, "spread": [0, 0], "bank": 0}]})",
                        R"(
    "splines": {"ring": {"points": [[2, 0], [0, 2], [-2, 0], [0, -2]], "closed": true}},
    "prefabs": {"craft": {"material": {"color": [0, 0, 0], "emission": [1, 1, 1], "effects": ["drones"]}, "shape": {"parts": [
      {"type": "box", "size": [0.4, 0.1, 1], "color": [1, 0, 0]},
      {"type": "box", "size": [1.2, 0.02, 0.2], "position": [1, 0, 0.001], "color": [0, 1, 0], "paint": {"r": 1}}]}}})"));
}

Texels from_above(Rig& rig, double time) {
  rig.session().camera.position = {0, 6, 0.001};
  rig.draw(time);
  return rig.light();
}

}  // namespace

TEST_CASE("rotors spin while hulls stay rigid") {
  Rig rig = parked_pair();
  const Texels before = from_above(rig, 0);
  const Texels after = from_above(rig, 0.25);
  CHECK(share(before, [](vec4 light) { return light.r > 0.5; }) > 0.01);
  CHECK(share_changed(before, after) > 0.01);
  CHECK(std::ranges::equal(before.values, after.values, [](vec4 a, vec4 b) { return a.r == b.r; }));
  CHECK(share_changed(before, from_above(rig, 1)) == 0);
}

TEST_CASE("each drone's rotor has its own phase") {
  Rig rig = parked_pair();
  const Texels light = from_above(rig, 0);
  // The craft face each other's tails, so equal phases would survive turning the picture upside down.
  Texels turned = light;
  std::ranges::reverse(turned.values);
  CHECK(std::ranges::equal(light.values, turned.values, [](vec4 a, vec4 b) { return a.r == b.r; }));
  CHECK(share_changed(light, turned) > 0.2 * share(light, [](vec4 texel) { return texel.g > 0.5; }));
}

TEST_CASE("2,000 drones take as many draws as two") {
  Rig rig = parked_pair();
  from_above(rig, 0);
  const FrameCounts few = rig.session().counts();
  rig.set("drones.flights.0.count=2000");
  rig.set("drones.flights.0.size=0.3");
  from_above(rig, 0);
  CHECK(rig.session().counts().triangles > 100 * few.triangles);
  CHECK(rig.session().counts().draws == few.draws);
}
