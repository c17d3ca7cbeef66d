#include <algorithm>
#include <map>

#include "particle_pool.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// Places on a ring from 2 to 3 m out, each with a black tile, under particles that keep still.
std::string vents(int count) {
  return R"({"effects": {"fog": false, "point_cache": {"points": "vents"},
      "particles": {"emitters": [{"cached": true, "rate": 3, "life": 1, "variation": 0, "speed": 0,
                                  "extent": [0, 0, 0], "opacity": 0}]}},
    "cameras": {"top": {"position": [0, 9, 0.01], "target": [0, 0, 0]}},
    "scatter": [{"name": "vents", "shape": {"type": "plane", "size": 0.2}, "area": {"radius": 3, "inner_radius": 2},
                 "count": )" +
         std::to_string(count) + "}]}";
}

}  // namespace

TEST_CASE("a point cache emits at each of its places, at the emitter's rate") {
  Rig rig(vents(300), {}, {320, 180});
  rig.draw(0.5);
  const Texels depths = rig.texture("scene_depth");
  std::map<std::pair<float, float>, int> counts;
  for (const ParticleSlot& slot : live_particles(rig)) {
    ++counts[{slot.position.x, slot.position.z}];
    REQUIRE(rig.at(depths, slot.position).r < 10);
  }
  CHECK(counts.size() == 300);
  CHECK(std::ranges::all_of(counts, [](const auto& place) { return place.second == 3; }));
}

TEST_CASE("a point cache's dispatches and draws do not grow with its places") {
  const auto work = [](int places) {
    Rig rig(vents(places));
    rig.draw(0.1);
    rig.draw(0.2);
    CHECK(std::ssize(live_particles(rig)) == 3 * places);
    return ivec2(rig.session().counts().dispatches, rig.session().counts().draws);
  };
  CHECK(work(10) == work(5000));
}
