#include "app/frames.h"

#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// Draws `wanted` as `grotto render --frames` does, and returns the picture of frame `kept`.
Texels frame_of(Rig& rig, FrameRange wanted, int kept) {
  Texels picture;
  draw_frames(rig.session(), 0, with_lead_in(rig.session(), wanted), [&](int frame) {
    if (frame == kept) picture = rig.texture("display_color");
  });
  return picture;
}

void check_part_matches_whole(const std::string& scene, int first) {
  const std::vector<std::string> settings{"quality=low", "antialias.enabled=true", "display.settle_frames=8"};
  Rig whole(scene, settings, {96, 54});
  const Texels expected = frame_of(whole, {0, first}, first);
  Rig part(scene, settings, {96, 54});
  REQUIRE(with_lead_in(part.session(), {first, first}).first > 0);
  CHECK(share_changed(expected, frame_of(part, {first, first}, first)) < 0.002F);
}

}  // namespace

TEST_CASE("a part of a range starts with the same history, jitter and simulation as the whole") {
  check_part_matches_whole(R"({
    "effects": {"volumetric_light": {"density": 0.1}, "water": {"level": 0.2}, "ripples": {"resolution": 64},
                "glitch": true},
    "splines": {"round": {"points": [[1, 0.2, 0], [0, 0.2, 1], [-1, 0.2, 0], [0, 0.2, -1]], "closed": true}},
    "objects": [{"shape": {"type": "plane", "size": 20}},
                {"shape": {"type": "box"}, "position": [0, 1, 0], "spin": 50},
                {"shape": {"type": "sphere", "radius": 0.3}, "radius": 0.3, "follow": "round"}],
    "cameras": {"main": {"position": [1, 2, 4], "target": [0, 0.5, 0]}}})",
                           45);
}

TEST_CASE("a part is led in for as long as particles remember the picture that they bounced off") {
  check_part_matches_whole(R"({
    "effects": {"particles": {"emitters": [
      {"position": [0, 2.3, 0], "direction": [0, -1, 0], "speed": 2, "force": [0, -9.8, 0], "rate": 60, "life": 1.1,
       "variation": 0, "collision": "depth", "floor_height": -5, "bounce": 0.6, "size": 0.15, "glow": 8,
       "color_over_life": ["#f40", "#f40"]}]}},
    "objects": [{"shape": {"type": "box", "size": [3, 0.5, 3]}, "position": [0, 1.5, 0]}],
    "cameras": {"main": {"position": [0, 4, 4], "target": [0, 1.5, 0]}}})",
                           75);
}
