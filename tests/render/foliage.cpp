#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// Green plants that give off their own light, on black ground whose east half is painted red.
std::string field(const std::string& type, const std::string& more_objects = "") {
  return R"({"effects": {"sky": {"brightness": 0}, "sunlight": {"intensity": 0}, "fog": false, "occlusion": false,
      "foliage": {"size": 40, "resolution": 128, "types": [{)" +
         type + R"(}]}},
    "materials": {"green": {"color": [0, 0, 0], "emission": [0, 1, 0]},
                  "fading": {"color": [0, 0, 0], "emission": [0, 1, 0], "effects": ["foliage"]}},
    "shapes": {"post": {"type": "box", "size": [0.3, 1, 0.3], "anchor": [0, -1, 0], "material": "green"},
               "spike": {"type": "cone", "radius": 0.2, "sides": 4, "material": "green"},
               "fading_post": {"type": "box", "size": [0.3, 1, 0.3], "anchor": [0, -1, 0], "material": "fading"}},
    "scatter": [{"name": "spot", "count": 1, "area": {"center": [0, 0], "radius": 0.01}}],
    "objects": [{"tags": "terrain", "material": {"color": [0, 0, 0]},
                 "shape": {"type": "plane", "size": 40, "segments": 40, "rules": {"paint": {"r": 1}, "x": [-0.5, 0.5]}}})" +
         more_objects + R"(],
    "cameras": {"top": {"position": [0, 30, 0.01], "target": [0, 0, 0]}}})";
}

bool is_plant(vec4 color) { return color.g > 0.02F && color.g > 1.5F * color.r; }

float plant_share(const Texels& light, ivec2 from, ivec2 to) {
  int plants = 0;
  for (int y = from.y; y < to.y; ++y) {
    for (int x = from.x; x < to.x; ++x) plants += is_plant(light.at(x, y)) ? 1 : 0;
  }
  return static_cast<float>(plants) / static_cast<float>((to.x - from.x) * (to.y - from.y));
}

void look(Rig& rig, vec3 from, vec3 at) {
  rig.session().camera.position = from;
  rig.session().camera.target = at;
}

// The area of one plant as the camera backs away, in square metres.
std::vector<float> areas_while_leaving(Rig& rig) {
  std::vector<float> areas;
  for (int step = 0; step < 40; ++step) {
    const float away = 4 + 0.1F * static_cast<float>(step);
    look(rig, {0, 0.5F, away}, {0, 0.5F, 0});
    rig.session().camera.fov = glm::degrees(2 * std::atan(1 / away));
    rig.draw();
    areas.push_back(4 * share(rig.light(), is_plant));
  }
  return areas;
}

}  // namespace

TEST_CASE("foliage culls nothing that is visible") {
  Rig rig(field(R"("model": "post", "density": 0.5, "thin_from": 500, "range": 500)"));
  for (const vec3& target : {vec3(9, 0, 2), vec3(-3, 2, -9), vec3(1, -4, 3)}) {
    look(rig, {1, 2.5F, 2}, target);
    rig.set("foliage.variant=brute_force");
    const Texels everything = rig.draw();
    rig.set("foliage.variant=culled");
    CHECK(share_changed(everything, rig.draw()) == 0);
    CHECK(share(rig.light(), is_plant) > 0.03);
    CHECK(rig.buffer<uint32_t>("foliage_chunks")[3] < 256 / 2);
  }
}

TEST_CASE("foliage keeps to its paint limits and off barren things") {
  Rig rig(field(
      R"("model": "post", "density": 4, "thin_from": 500, "paint_max": [0.5, 1, 1, 1])",
      R"(, {"shape": {"type": "plane", "size": [8, 40]}, "position": [-16, 0.01, 0], "tags": "barren"})"));
  rig.draw();
  const auto between = [&](float west, float east) {
    return plant_share(rig.light(), {rig.pixel_of({west, 0, 0}).x, 0}, {rig.pixel_of({east, 0, 0}).x, 90});
  };
  CHECK(between(-10, -1) > 0.2);
  CHECK(between(1, 19) == 0);
  CHECK(between(-19, -13.5F) == 0);
}

TEST_CASE("a plant neither pops between levels of detail nor at the end of its range") {
  for (const std::string type :
       {R"("model": "post", "far_model": "spike", "lod_from": 5)", R"("model": "post", "range": 7.9)",
        R"("model": "fading_post", "far_model": "fading_post", "lod_from": 5, "dithered": true)"}) {
    CAPTURE(type);
    Rig rig(field(type + R"(, "points": "spot")"), {}, {96, 96});
    const std::vector<float> areas = areas_while_leaving(rig);
    REQUIRE(areas.front() > 0.2);
    for (size_t i = 1; i < areas.size(); ++i) CHECK(std::abs(areas[i] - areas[i - 1]) < 0.2 * areas.front());
    const bool same_shape = type.find("dithered") != std::string::npos;
    CHECK((areas.back() > 0.8 * areas.front()) == same_shape);
  }
}

TEST_CASE("ten million plants take the draws and triangles of a hundred thousand") {
  Rig rig(field(R"("model": "spike", "density": 10, "thin_from": 5, "range": 45)"),
          {"foliage.on_terrain=false", "foliage.size=100"});
  look(rig, {0, 2, 0}, {0, 1, -9});
  rig.draw();
  const FrameCounts few = rig.session().counts();
  rig.set("foliage.size=1000");
  rig.set("foliage.depth=7");
  rig.draw();
  const FrameCounts many = rig.session().counts();
  CHECK(few.triangles > 5000);
  CHECK(many.draws == few.draws);
  CHECK(many.triangles < few.triangles * 5 / 4);
}

TEST_CASE("thinned grass keeps each band's share of grass pixels") {
  const ivec2 size(480, 270);
  Rig rig("bench/grass", {}, size);
  rig.draw();
  const Texels culled = rig.light();
  const uint64_t culled_triangles = rig.session().counts().triangles;
  rig.set("foliage.variant=brute_force");
  rig.draw();
  const Texels everything = rig.light();
  CHECK(culled_triangles * 6 < rig.session().counts().triangles);
  const auto is_grass = [](vec4 color) { return color.g > 2 * color.b && is_plant(color); };
  for (int band = 0; band < size.y; band += 10) {
    int difference = 0;
    for (int i = band * size.x; i < (band + 10) * size.x; ++i)
      difference += (is_grass(culled.values[i]) ? 1 : 0) - (is_grass(everything.values[i]) ? 1 : 0);
    CAPTURE(band);
    CHECK(std::abs(difference) < 0.03 * 10 * size.x);
  }
  CHECK(share(culled, is_grass) > 0.25);
}

TEST_CASE("plants keep to the density map and to their heights") {
  const Folder folder;
  const Path map = folder.write("north.glsl", "vec4 texel(vec2 uv) { return vec4(step(0.5, uv.y)); }");
  Rig rig(field(R"("model": "post", "density": 2, "thin_from": 100)"),
          {"foliage.density_map=" + map.string()});
  rig.draw();
  CHECK(plant_share(rig.light(), {20, 50}, {140, 88}) > 0.1);
  CHECK(plant_share(rig.light(), {20, 2}, {140, 40}) == 0);
  rig.set("foliage.types.0.height=1,2");
  rig.draw();
  CHECK(share(rig.light(), is_plant) == 0);
}

TEST_CASE("plants sway and take toon shading") {
  Rig rig(R"({"effects": {"fog": false, "occlusion": false,
                          "foliage": {"size": 8, "on_terrain": false, "types": [{"model": "ball", "density": 0.5}]}},
      "materials": {"leaf": {"color": "#4a4", "effects": ["sway", "toon"], "sway.strength": 0.3}},
      "shapes": {"ball": {"type": "sphere", "radius": 0.4, "material": "leaf", "paint": {"b": 1}}},
      "cameras": {"main": {"position": [0, 4, 5], "target": [0, 0, 0]}}})");
  const Texels first = rig.draw(0);
  const Texels later = rig.draw(0.8);
  CHECK(share_changed(first, later) > 0.01);
  rig.set("toon.enabled=false");
  CHECK(share_changed(later, rig.draw(0.8)) > 0.03);
}
