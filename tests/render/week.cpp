#include <algorithm>

#include "workshop.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// By then one float counts seconds in sixteenths: it would stand still for three frames out of four.
constexpr double week = 7 * 24 * 3600;
constexpr double frame_seconds = 1.0 / steps_per_second;

// How much the light changes with each of a few frames, which cross a whole second.
std::vector<float> changes(Rig& rig, double start) {
  Session& session = rig.session();
  session.skip_to(start - 12 * frame_seconds);
  session.seek(start - 3 * frame_seconds);
  session.draw();
  std::vector<float> changes;
  for (Texels before = rig.texture("display_color"); changes.size() < 5;) {
    session.advance(frame_seconds);
    session.draw();
    Texels now = rig.texture("display_color");
    for (size_t i = 0; i < now.values.size(); ++i)
      before.values[i] = glm::abs(now.values[i] - before.values[i]);
    changes.push_back(brightness(mean(before)));
    before = std::move(now);
  }
  return changes;
}

}  // namespace

TEST_CASE("after a week, each demo moves as evenly as at first, and draws at one pixel") {
  for (const std::string& name : effect_names()) {
    Rig rig("demo:" + name, {"scene.keep_nans=true", "quality=low"}, {64, 36});
    const double start = std::max(std::round(rig.session().world().poster_time), 1.0);
    const auto young = std::ranges::minmax(changes(rig, start));
    const auto old = std::ranges::minmax(changes(rig, week + start));
    MESSAGE(name, ": ", young.min, " to ", young.max, " at first, then ", old.min, " to ", old.max);
    constexpr float unseen = 2e-4F;
    CHECK(old.min + unseen > young.min / 4);
    CHECK(old.max - unseen < young.max * 4);
    CHECK(all_finite(rig.light()));
    rig.session().resize({1, 1});
    CHECK_NOTHROW(rig.session().draw_settled());
    CHECK(all_finite(rig.light()));
  }
}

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
