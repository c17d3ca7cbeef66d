#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// An unlit floor and a block, under a red and a green sphere that overlap.
std::string floor_seen_from(const std::string& camera) {
  return R"({"effects": {"sky": {"brightness": 0}, "sunlight": {"intensity": 0}, "fog": false, "occlusion": false,
      "light_spheres": {"albedo_tint": 0, "point_radius": 0.5, "point_lift": 0, "spheres": [
        {"position": [-1, 0, 0], "radius": 2, "color": [0.5, 0, 0]}, {"position": [1, 0, 0], "radius": 2, "color": [0.25, 0.5, 0]}]}},
    "objects": [{"shape": {"type": "plane", "size": 40}}, {"shape": {"type": "box", "size": [0.5, 5, 0.5]}, "position": [0, 0, -1.5]}],
    "scatter": [{"name": "swarm", "count": 1500, "area": {"radius": 12, "inner_radius": 4}}],
    "cameras": {"main": {"position": )" +
         camera + R"(, "target": [0, 0, 0], "fov": 60}}})";
}

}  // namespace

TEST_CASE("light spheres are flat and hard-edged, and their overlaps add") {
  for (const std::string variant : {"clustered", "stencil"}) {
    Rig rig(floor_seen_from("[0, 6, 2]"), {"light_spheres.variant=" + variant});
    rig.draw();
    const Texels light = rig.light();
    CHECK(rig.at(light, {-1.5, 0, 0}).r == 0.5F);
    CHECK(rig.at(light, {-2.85, 0, 0}).r == 0.5F);
    CHECK(rig.at(light, {-3.15, 0, 0}).r == 0);
    CHECK(vec3(rig.at(light, {0, 0, 0})) == vec3(0.75, 0.5, 0));
  }
}

TEST_CASE("light spheres are right with the camera inside one") {
  for (const std::string variant : {"clustered", "stencil"}) {
    Rig rig(floor_seen_from("[-2, 0.8, 0]"), {"light_spheres.variant=" + variant});
    rig.draw();
    CHECK(vec3(rig.at(rig.light(), {-1.1, 0, 0})) == vec3(0.5, 0, 0));
    CHECK(rig.at(rig.light(), {5, 0, 0}).r == 0);
  }
}

TEST_CASE("both variants give the same picture of 1,500 wandering spheres") {
  Rig rig(floor_seen_from("[0, 5, 8]"), {"light_spheres.points=swarm", "light_spheres.point_wander=0.5"});
  const Texels start = rig.draw();
  const Texels clustered = rig.draw(1);
  CHECK(share_changed(start, clustered) > 0.1);
  rig.set("light_spheres.variant=stencil");
  CHECK(share_changed(clustered, rig.draw(1)) < 0.001);
}
