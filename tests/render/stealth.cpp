#include "rig.h"
#include "void_scene.h"

using namespace grotto;
using namespace grotto::test;

TEST_CASE("a cloaked figure's opacity falls with distance, until a glitch gives it away") {
  Rig rig(void_scene(
      R"("stealth": {"solid_within": 1, "hidden_beyond": 6, "solidity": 1, "glitch_interval": 0, "shimmer": 0})",
      R"("objects": [{"shape": "wall", "material": "white", "effects": ["stealth"]},
                                    {"shape": "wall", "position": [0, 0, -1], "scale": 4, "material": "grey"}],
                        "tracks": [{"path": "stealth.falter", "keys": [[1]]}])"));
  const auto opacity_from = [&](float metres) {
    rig.session().camera.position.z = metres;
    rig.draw();
    return (rig.at(rig.light(), {0, 0, 0}).g - 0.25) / 0.75;
  };
  CHECK(opacity_from(1) == doctest::Approx(1).epsilon(0.01));
  CHECK(opacity_from(3.5) == doctest::Approx(0.5).epsilon(0.02));
  CHECK(opacity_from(7) == doctest::Approx(0).epsilon(0.01));

  const Texels hidden = rig.draw(0.9);
  CHECK(share_changed(hidden, rig.draw(1.2)) > 0.05);
  CHECK(share_changed(hidden, rig.draw(2.5)) == 0);
}
