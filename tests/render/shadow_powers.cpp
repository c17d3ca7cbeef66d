#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

TEST_CASE("shadow powers ink the corners and spare the middle, and change nothing at strength zero") {
  Rig rig(void_scene(R"("shadow_powers": {"strength": 0})",
                     R"("objects": [{"shape": "wall", "material": "white"},
                                    {"shape": "wall", "position": [0, 0, -1], "scale": 4, "material": "grey"}])"));
  const Texels at_zero = rig.draw(1);
  rig.set("shadow_powers.strength=1");
  const Texels inked = rig.draw(1);
  CHECK(brightness(inked.at(0, 0)) < 0.3 * brightness(at_zero.at(0, 0)));
  CHECK(brightness(inked.at(80, 45)) > 0.85 * brightness(at_zero.at(80, 45)));
  rig.set("shadow_powers.enabled=false");
  CHECK(share_changed(at_zero, rig.draw(1), 0) == 0);
}
