#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A white floor from above, lit by nothing until a test adds it.
std::string floor_with(const std::string& rest) {
  return R"({"effects": {"sky": {"brightness": 0}, "sunlight": {"intensity": 0, "color": [1, 1, 1]}, "fog": false, "occlusion": false},
    "materials": {"white": {"color": [0.8, 0.8, 0.8], "roughness": 1}},
    "shapes": {"floor": {"type": "plane", "size": [40, 40]}},
    "cameras": {"top": {"position": [0, 12, 0.01], "target": [0, 0, 0]}},)" +
         rest + "}";
}

const std::string floor_and_block = R"("objects": [{"shape": "floor", "material": "white"},
    {"name": "block", "shape": {"type": "box"}, "position": [0, 2, 0], "material": "white", "movable": MOVES}])";

std::string block_that(bool moves) {
  std::string text = floor_and_block;
  return text.replace(text.find("MOVES"), 5, moves ? "true" : "false");
}

}  // namespace

TEST_CASE("sunlight follows Lambert's law") {
  Rig rig(floor_with(block_that(false)), {"sunlight.intensity=1", "sunlight.elevation=30"});
  rig.draw();
  CHECK(rig.at(rig.light(), {4, 0, 3}).g == doctest::Approx(0.8 * 0.5).epsilon(0.03));
}

TEST_CASE("the sun's shadow falls where geometry says, whether its caster is cached or moving") {
  for (const bool moves : {false, true}) {
    Rig rig(floor_with(block_that(moves)),
            {"sunlight.intensity=1", "sunlight.elevation=45", "sunlight.azimuth=90"});
    rig.draw();
    CHECK(rig.at(rig.light(), {-2, 0, 0}).g < 0.01);
    CHECK(rig.at(rig.light(), {2, 0, 0}).g > 0.5);
    rig.set("sunlight.azimuth=-90");
    rig.draw();
    CHECK(rig.at(rig.light(), {-2, 0, 0}).g > 0.5);
    CHECK(rig.at(rig.light(), {2, 0, 0}).g < 0.01);
  }
}

TEST_CASE("shadows that were cached along a walk match those drawn in one go") {
  const std::string scene = floor_with(R"("objects": [{"shape": "floor", "material": "white"}],
      "scatter": [{"shape": {"type": "box", "size": [0.5, 3, 0.5]}, "count": 150, "area": {"radius": 18}}])");
  const std::vector<std::string> settings{"sunlight.intensity=1", "sunlight.shadow_reach=30", "quality=low"};
  Rig walked(scene, settings);
  for (const vec3& stop :
       {vec3(1, 3, 2), vec3(2, 3, 3.5), vec3(-1, 4, 3), vec3(-4, 2, -3), vec3(-3.3, 2.5, -2)}) {
    walked.session().camera = {stop, vec3(0)};
    const Texels picture = walked.draw();
    Rig fresh(scene, settings);
    fresh.session().camera = walked.session().camera;
    CHECK(share(picture, [](vec4 color) { return color.g < 0.1; }) > 0.1);
    CHECK(share_changed(picture, fresh.draw()) < 0.002);
  }
}

TEST_CASE("a lit floor has no shadow acne at any elevation") {
  Rig rig(floor_with(R"("objects": [{"shape": "floor", "material": "white"}])"), {"sunlight.intensity=1"});
  for (const char* elevation : {"8", "30", "80"}) {
    rig.set(std::string("sunlight.elevation=") + elevation);
    rig.set("sunlight.shadows=true");
    const Texels shadowed = rig.draw();
    rig.set("sunlight.shadows=false");
    CHECK(share_changed(shadowed, rig.draw()) == 0);
  }
}

TEST_CASE("point and spot lights fall off, stop at their range and cast shadows") {
  for (const std::string kind : {R"("type": "point")", R"("type": "spot", "angle": 60)"}) {
    Rig rig(floor_with(block_that(false) +
                       R"(, "lights": [{"position": [1.5, 4, 0], "range": 7, "shadows": true, )" + kind +
                       "}]"));
    rig.draw();
    const Texels light = rig.light();
    CHECK(rig.at(light, {-1.5, 0, 0}).g < 0.001);
    CHECK(rig.at(light, {2, 0, 0}).g > 0.3);
    CHECK(rig.at(light, {4.5, 0, 0}).g < 0.5 * rig.at(light, {2, 0, 0}).g);
    CHECK(rig.at(light, {4.5, 0, 0}).g > 0.02);
    CHECK(rig.at(light, {8, 0, 0}).g == 0);
  }
}

TEST_CASE("clusters lose none of 1,200 lights") {
  std::string lights;
  const auto position = [](int i) { return vec3(i % 40 * 0.4 - 8, 0.1, (i - i % 40) / 40.0 * 0.3 - 4.4); };
  for (int i = 0; i < 1200; ++i) {
    lights += (i > 0 ? "," : "") + std::string(R"({"range": 0.2, "position": [)") +
              std::to_string(position(i).x) + ", 0.1, " + std::to_string(position(i).z) + "]}";
  }
  Rig rig(floor_with(R"("objects": [{"shape": "floor", "material": "white"}], "lights": [)" + lights + "]"),
          {}, {320, 180});
  rig.draw();
  const Texels light = rig.light();
  int lit = 0;
  for (int i = 0; i < 1200; ++i) lit += rig.at(light, position(i) * vec3(1, 0, 1)).g > 1 ? 1 : 0;
  CHECK(lit == 1200);
}

TEST_CASE("ambient occlusion darkens a corner and leaves open floor alone") {
  Rig rig(
      floor_with(
          R"("objects": [{"shape": "floor", "material": "white"}, {"shape": {"type": "box", "size": [2, 1, 2]}, "position": [0, 0.5, 0]}])"),
      {"occlusion.enabled=true"}, {320, 180});
  rig.draw();
  const Texels occlusion = rig.texture("occlusion_map");
  CHECK(rig.at(occlusion, {1.2, 0, 0}).r < 0.85);
  CHECK(rig.at(occlusion, {5, 0, 0}).r > 0.98);
}

TEST_CASE("fog follows Beer-Lambert") {
  Rig rig(floor_with(
              R"("objects": [{"shape": "floor", "material": {"color": [0, 0, 0], "emission": [1, 1, 1]}}])"),
          {"fog.enabled=true", "fog.density=0.1", "fog.start=0", "fog.thinning=0"});
  rig.draw();
  CHECK(rig.at(rig.light(), {0, 0, 0}).g == doctest::Approx(std::exp(-1.2)).epsilon(0.01));
}

TEST_CASE("alpha-blended objects are drawn back to front, whatever their order in the file") {
  const auto pane = [](const std::string& height, const std::string& color) {
    return R"({"shape": "floor", "position": [0, )" + height +
           R"(, 0], "material": {"color": [0, 0, 0], "opacity": 0.5, "emission": )" + color + "}}";
  };
  const std::string red = pane("2", "[1, 0, 0]");
  const std::string green = pane("1", "[0, 1, 0]");
  const std::vector orders{red + "," + green, green + "," + red};
  for (const std::string& objects : orders) {
    Rig rig(floor_with(R"("objects": [)" + objects + "]"));
    rig.draw();
    CHECK(rig.at(rig.light(), {0, 0, 0}).r == doctest::Approx(0.5).epsilon(0.01));
    CHECK(rig.at(rig.light(), {0, 0, 0}).g == doctest::Approx(0.25).epsilon(0.01));
  }
}
