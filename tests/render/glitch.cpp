#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

namespace {

const std::string test_card = void_scene(
    R"("glitch": {"strength": 0})",
    R"("objects": [{"shape": "wall", "material": "white"}], "tracks": [{"path": "glitch.burst", "keys": [[5]]}])");

}  // namespace

TEST_CASE("the same time gives the same glitch, and another time another") {
  Rig rig(test_card, {"glitch.strength=1"});
  const Texels first = rig.draw(1);
  CHECK(share_changed(first, rig.draw(2)) > 0.05);
  CHECK(share_changed(first, rig.draw(1), 0) == 0);
}

TEST_CASE("a glitch of strength zero changes nothing, except during a burst") {
  Rig rig(test_card, {"glitch.enabled=false"});
  const Texels clean = rig.draw(1);
  rig.set("glitch.enabled=true");
  CHECK(share_changed(clean, rig.draw(1), 0) == 0);
  CHECK(share_changed(clean, rig.draw(5.1)) > 0.03);
  CHECK(share_changed(clean, rig.draw(6), 0) == 0);
}
