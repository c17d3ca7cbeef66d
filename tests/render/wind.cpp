#include <algorithm>

#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// Wind blows along +X at a cone 4 m high and 4 m in radius. Trails are long enough to hold a whole life.
const std::string hill = R"({
  "effects": {"wind": {"count": 60, "radius": 3, "speed": 6, "life": 4, "segments": 120, "altitude": [0.3, 1],
                       "jitter": 0.1, "curls": 0, "glow": 5, "width": 0.4},
              "height_map": {"size": 40, "resolution": 512}, "fog": false, "sky": {"brightness": 0}, "sunlight": {"intensity": 0}},
  "objects": [{"shape": {"type": "plane", "size": 40}}, {"shape": {"type": "cone", "radius": 4, "height": 4, "sides": 64}}],
  "cameras": {"top": {"position": [0, 24, 0.01], "target": [0, 0, 0]}}})";

struct Gust {
  vec3 position;
  int age;
  vec3 velocity;
  unsigned seed;
};

using Trail = std::vector<vec3>;

std::vector<Trail> trails_of(Rig& rig) {
  const Texels points = rig.texture("wind_trails");
  std::vector<Trail> trails;
  for (const Gust& gust : rig.buffer<Gust>("wind_gusts")) {
    const int row = static_cast<int>(trails.size());
    trails.emplace_back();
    for (int point = 0; point <= gust.age / 2; ++point) trails.back().emplace_back(points.at(point, row));
  }
  return trails;
}

float ground_under(vec3 point) { return std::max(4 - std::hypot(point.x, point.z), 0.0F); }

}  // namespace

TEST_CASE("wind never passes through a hill, even unsteered in a gale") {
  for (const auto& settings :
       {std::vector<std::string>{}, {"wind.steering=0", "wind.speed=30", "wind.life=1", "wind.curls=1"}}) {
    Rig rig(hill, settings);
    rig.draw(0.5);
    float lowest = 1;
    for (const Trail& trail : trails_of(rig))
      for (const vec3& point : trail) lowest = std::min(lowest, point.y - ground_under(point));
    CHECK(lowest > -0.03);
    CHECK(lowest < 0.5);
  }
}

TEST_CASE("wind flows over a hill and round it") {
  Rig rig(hill);
  rig.draw(0.5);
  int passed = 0;
  int over = 0;
  int round = 0;
  for (const Trail& trail : trails_of(rig)) {
    const auto abreast = std::ranges::find_if(trail, [](vec3 point) { return point.x > 0; });
    if (abreast == trail.end()) continue;
    ++passed;
    if (abreast->y > trail.front().y + 1) ++over;
    if (std::abs(abreast->z) > std::abs(trail.front().z) + 0.5F) ++round;
  }
  CHECK(passed > 15);
  CHECK(over > 3);
  CHECK(round > 3);
}

TEST_CASE("a trail is drawn along the path that its particle took") {
  Rig rig(hill, {"wind.count=1"});
  Trail path;
  for (const double time : {1.2, 1.6, 2.0, 2.4, 2.8}) {
    rig.draw(time);
    path.push_back(rig.buffer<Gust>("wind_gusts").front().position);
  }
  path.pop_back();
  const Texels light = rig.light();
  for (const vec3& point : path) {
    CHECK(rig.at(light, point).g > 0.1);
    CHECK(rig.at(light, point + vec3(0, 0, 2)).g == 0);
  }
}
