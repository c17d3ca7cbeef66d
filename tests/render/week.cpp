#include "workshop.h"

using namespace grotto;
using namespace grotto::test;

namespace {

constexpr double frame_seconds = 1.0 / steps_per_second;

}  // namespace

TEST_CASE("after a week, what shaders know of time still advances by one frame at a time") {
  const Workshop shop(R"({"resources": {"clocks": {"bytes": 32}},
                          "passes": [{"stage": "simulate", "compute": "paint.comp", "threads": 1}]})",
                      R"(#include "lib/events.glsl"
                         #include "lib/particle.glsl"
                         layout(local_size_x = 1) in;
                         layout(std430) buffer clocks { float in_seconds[]; };
                         uniform Event ping = Event(0.0, 0.0, 0.0);
                         void main() {
                           in_seconds[0] = phase(0.0137) / 0.0137;
                           in_seconds[1] = phase(-0.0137) / -0.0137;
                           in_seconds[2] = event_age(ping);
                           in_seconds[3] = ring_birth(1u, 7u, 11.0).age;
                           in_seconds[4] = actors[0].travelled / 1.7;
                           in_seconds[5] = actors[0].position.x / 1.7;
                         })");
  shop.save("scene.json", R"({"effects": {"paint": true},
    "splines": {"lane": {"points": [[0, 0, 0], [97, 0, 0]]}},
    "objects": [{"shape": {"type": "box"}, "radius": 0.2, "follow": {"spline": "lane", "speed": 1.7}}]})");
  Session& session = shop.rig->session();
  REQUIRE(session.error() == "");
  session.skip_to(week + 0.8);
  session.fire(session.settings().at("paint.ping"));
  const auto clocks_at = [&](int frame) {
    shop.rig->draw(week + 0.9 + frame * frame_seconds);
    return shop.rig->buffer<float>("paint_clocks");
  };
  std::vector<float> before = clocks_at(0);
  CHECK(std::abs(before[2] - 0.1) < 1.0 / 32);
  for (int frame = 1; frame < 12; ++frame) {
    const std::vector<float> now = clocks_at(frame);
    for (int clock = 0; clock < 6; ++clock) {
      INFO("clock ", clock, " in frame ", frame);
      CHECK(std::abs((now[clock] - before[clock]) / frame_seconds - 1) < 0.03);
    }
    before = now;
  }
}

TEST_CASE("seeking a week ahead simulates only the last seconds") {
  const Workshop shop(R"({"resources": {"steps": {"bytes": 8}},
                          "passes": [{"stage": "simulate", "compute": "paint.comp", "threads": 1}]})",
                      R"(layout(local_size_x = 1) in;
                         layout(std430) buffer steps { uint taken; uint last; };
                         void main() { ++taken; last = frame.step; })");
  shop.rig->draw(week);
  CHECK(shop.rig->buffer<glm::uvec2>("paint_steps")[0] == glm::uvec2(20, week) * 60U);
}
