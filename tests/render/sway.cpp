#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A red post, 2 m tall, whose shadow falls toward the camera.
std::string post_and(const std::string& other_objects = "") {
  return R"({"effects": {"sky": {"brightness": 0}, "fog": false, "occlusion": false,
      "sunlight": {"azimuth": 0, "elevation": 45, "color": [1, 1, 1]},
      "sway": {"strength": 0.5, "direction": 90, "rate": 0.5, "gusts": 0, "flutter": 0}},
    "materials": {"post": {"color": [0, 0, 0], "emission": [5, 0, 0], "effects": ["sway"], "coarseness": 0}},
    "cameras": {"main": {"position": [0, 3, 6], "target": [0, 0.3, 0]}},
    "objects": [{"shape": {"type": "plane", "size": 400}},
      {"material": "post", "shape": {"type": "cylinder", "radius": 0.15, "height": 2, "segments": 8,
                                     "rules": {"paint": {"b": 1}, "y": [0.5, 2]}}})" +
         other_objects + "]}";
}

bool is_post(vec4 light) { return light.r > 4; }
bool is_shadow(vec4 light) { return light.r < 0.2F; }

// The mean column of what passes the test, in the row of the picture that holds a point.
float column_of(Rig& rig, vec3 point, bool (*test)(vec4)) {
  const Texels light = rig.light();
  float sum = 0;
  float count = 0;
  for (int x = 0; x < light.size.x; ++x) {
    if (!test(light.at(x, rig.pixel_of(point).y))) continue;
    sum += static_cast<float>(x);
    ++count;
  }
  REQUIRE(count > 0);
  return sum / count;
}

}  // namespace

TEST_CASE("sway moves tips and their shadows, and leaves roots put") {
  Rig rig(post_and(), {}, {320, 180});
  std::vector<vec3> columns;
  for (const double time : {0.0, 0.5, 1.0, 1.5}) {
    rig.draw(time);
    columns.emplace_back(column_of(rig, {0, 0.2, 0}, is_post), column_of(rig, {0, 1.8, 0}, is_post),
                         column_of(rig, {0, 0, 1.7}, is_shadow));
  }
  const vec3 travel = glm::max(glm::abs(columns[0] - columns[2]), glm::abs(columns[1] - columns[3]));
  CHECK(travel.x == 0);
  CHECK(travel.y > 8);
  CHECK(travel.z > 8);
}

TEST_CASE("sway bends plants away from an actor on either side") {
  for (const int side : {-1, 1}) {
    Rig rig(post_and(R"(, {"radius": 0.6, "position": [)" + std::to_string(0.5 * side) + ", 0.5, 0]}"),
            {"sway.strength=0"}, {320, 180});
    rig.draw();
    const float lean = column_of(rig, {0, 1.7, 0}, is_post) - column_of(rig, {0, 0.2, 0}, is_post);
    CHECK(lean * static_cast<float>(side) < -4);
  }
}
