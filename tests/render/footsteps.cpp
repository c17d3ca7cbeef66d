#include <algorithm>

#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A walker goes along +X from the origin at two metres a second. Something untagged keeps pace with it.
const std::string walk = R"({
  "effects": {"footsteps": {"pace": 0.5, "straddle": 0.3, "reach": 0, "toe_out": 0, "life": 4, "size": 0.5, "tint": [0.2, 0.2, 0.2]},
              "fog": false, "occlusion": false, "sunlight": {"elevation": 90, "shadows": false}},
  "splines": {"way": [[0, 0], [50, 0]], "beside": [[0, 1.5], [50, 1.5]]},
  "objects": [{"shape": {"type": "plane", "size": 20}},
              {"shape": {"type": "box", "size": 0.05}, "radius": 0.3, "tags": "walker", "follow": {"spline": "way", "speed": 2}},
              {"shape": {"type": "box", "size": 0.05}, "radius": 0.3, "follow": {"spline": "beside", "speed": 2}}],
  "cameras": {"top": {"position": [2, 4, 0.01], "target": [2, 0, 0]}}})";

struct Footprint {
  vec3 position;
  int made;
  vec2 forward;
  float side;
  unsigned number;
};

// Oldest first.
std::vector<Footprint> prints_of(Rig& rig) {
  constexpr size_t header_bytes = 272;
  const auto bytes = rig.buffer<std::byte>("footsteps_ring");
  std::vector<Footprint> prints((bytes.size() - header_bytes) / sizeof(Footprint));
  std::memcpy(static_cast<void*>(prints.data()), &bytes[header_bytes], prints.size() * sizeof(Footprint));
  std::erase_if(prints, [](const Footprint& print) { return print.number == 0; });
  std::ranges::sort(prints, {}, &Footprint::number);
  return prints;
}

}  // namespace

TEST_CASE("a walker's prints alternate left and right, and face the way walked") {
  Rig rig(walk);
  rig.draw(2.1);
  const auto prints = prints_of(rig);
  REQUIRE(prints.size() == 8);
  for (size_t i = 1; i < prints.size(); ++i) {
    CHECK(prints[i].position.z * prints[i - 1].position.z < -0.04);
    CHECK(prints[i].position.x - prints[i - 1].position.x == doctest::Approx(0.5).epsilon(0.06));
    CHECK(prints[i].forward.x > 0.99);
    // Facing +X, the left is -Z.
    CHECK(prints[i].side * prints[i].position.z < 0);
  }
}

TEST_CASE("a print lies along the way walked, and fades to nothing") {
  Rig rig(walk);
  rig.draw(0.6);
  const vec3 print = prints_of(rig).front().position;
  const auto shade_at = [&](vec3 offset) {
    return rig.at(rig.light(), print + offset).g / rig.at(rig.light(), {2, 0, -1.2}).g;
  };
  const vec3 toes(0.16, 0, 0);
  const float fresh = shade_at(toes);
  CHECK(fresh < 0.4);
  CHECK(shade_at({0, 0, 0.22}) > 0.9);
  rig.draw(2.5);
  CHECK(shade_at(toes) > fresh + 0.2);
  CHECK(shade_at(toes) < 0.9);
  rig.draw(4.5);
  CHECK(shade_at(toes) == doctest::Approx(1).epsilon(0.01));
}

TEST_CASE("a full ring keeps the newest prints") {
  Rig rig(walk, {"footsteps.capacity=3"});
  rig.draw(2.1);
  const auto prints = prints_of(rig);
  REQUIRE(prints.size() == 3);
  CHECK(prints.front().number == 6);
  CHECK(prints.back().position.x == doctest::Approx(4).epsilon(0.02));
}
