#include <algorithm>

#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A white bed one metre down, seen from above.
std::string tank(const std::string& effects, const std::string& objects = "", const std::string& rest = "") {
  return R"({"effects": {"fog": false, "occlusion": false, "sunlight": {"elevation": 60, "azimuth": 90}, )" +
         effects + R"(},
    "cameras": {"top": {"position": [0, 8, 0.01], "target": [0, 0, 0]}}, )" +
         rest + R"(
    "objects": [{"shape": {"type": "plane", "size": [60, 60]}, "position": [0, -1, 0], "tags": "terrain"})" +
         objects + "]}";
}

// Maps drawn from above cover 8 m, with v toward -Z.
vec4 map_at(const Texels& map, vec2 xz) {
  const ivec2 texel((vec2(xz.x, -xz.y) / 8.0F + 0.5F) * vec2(map.size));
  return map.at(texel.x, texel.y);
}

const std::string still_water = R"("water": {"size": 8, "wave_slope": 0, "reflection": 0})";
const std::string post =
    R"(, {"name": "post", "shape": {"type": "cylinder", "radius": 0.3, "height": 3, "sides": 24}})";

float foam_at(Rig& rig, vec3 position) { return rig.at(rig.light(), position).r; }

// Where along +X the surface is most disturbed.
float ring_radius(const Texels& height) {
  double weight = 0;
  double moment = 0;
  for (int x = height.size.x / 2; x < height.size.x; ++x) {
    const double energy = std::pow(height.at(x, height.size.y / 2).r, 2);
    weight += energy;
    moment += energy * ((x + 0.5) / height.size.x - 0.5) * 8;
  }
  return static_cast<float>(moment / weight);
}

float largest(const Texels& height) {
  float most = 0;
  for (const vec4& texel : height.values) most = std::max(most, std::abs(texel.r));
  return most;
}

void drop_stone(Rig& rig) {
  rig.draw();
  rig.session().click({0.5, 0.5});
}

}  // namespace

TEST_CASE("water: the tint grows with depth") {
  Rig rig(tank(still_water));
  float last = 2;
  for (const char* level : {"-0.9", "-0.5", "0.2"}) {
    rig.set(std::string("water.level=") + level);
    rig.draw();
    const vec4 color = rig.light().at(80, 45);
    CHECK(color.r / color.g < last - 0.05);
    last = color.r / color.g;
  }
}

TEST_CASE("water: nothing in front of it appears in the refraction") {
  const std::string bar =
      R"(, {"shape": {"type": "box", "size": [0.6, 0.1, 9]}, "position": [0, 2, 0], "material": {"emission": [50, 0, 0]}})";
  Rig rig(tank(R"("water": {"wave_slope": 1, "refraction": 2, "reflection": 0, "roughness": 0.6})", bar));
  rig.draw();
  const auto is_red = [](vec4 color) { return color.r > 3; };
  const float with_water = share(rig.light(), is_red);
  rig.set("water.enabled=false");
  rig.draw();
  CHECK(with_water > 0.03);
  CHECK(with_water == share(rig.light(), is_red));
}

TEST_CASE("water: it moves, and ice is still") {
  const auto change = [](const std::string& water) {
    Rig rig(tank(water, post));
    rig.session().camera = {{0, 1.5, 5}, {0, 0, 0}};
    const Texels before = rig.draw(0);
    return share_changed(before, rig.draw(2), 0);
  };
  CHECK(change(R"("water": true)") > 0.1);
  CHECK(change(R"("water": {"preset": "ice"})") == 0);
}

TEST_CASE("shoreline: the field is within a texel of an exact distance transform") {
  const std::string bank =
      R"(, {"shape": {"type": "sphere", "radius": 1.5}, "position": [2.5, -0.6, 1], "tags": "terrain"},
    {"shape": {"type": "box", "size": [0.3, 2, 1.4]}, "position": [-1.3, 0, -1], "rotation": 30},
    {"shape": {"type": "box", "size": [3, 0.1, 3]}, "position": [-2, 1, 2.5]})";
  Rig rig(tank(still_water + R"(, "shoreline": {"resolution": 96, "shore_width": 2, "ring_width": 2})",
               post + bank));
  rig.draw();
  const Texels mask = rig.texture("shoreline_mask");
  const Texels field = rig.texture("shoreline_field");
  CHECK(vec2(map_at(mask, {0, 0})) == vec2(1, 0));
  CHECK(vec2(map_at(mask, {2.5, 1})) == vec2(0, 1));
  CHECK(vec2(map_at(mask, {-2, 2.5})) == vec2(0, 0));  // the deck overhead does not touch the water

  const float texel = 8.0F / 96;
  for (const int channel : {0, 1}) {
    std::vector<vec2> solid;
    for (int i = 0; i < 96 * 96; ++i) {
      if (mask.values[i][channel] > 0.5) solid.emplace_back(i % 96, i / 96);
    }
    float worst = 0;
    for (int i = 0; i < 96 * 96; i += 3) {
      const ivec2 at(i % 96, i / 96);
      float exact = 1e9;
      for (const vec2& seed : solid) exact = std::min(exact, glm::distance(seed, vec2(at)) * texel);
      if (exact <= 2) worst = std::max(worst, std::abs(field.values[i][channel] - exact));
    }
    CHECK(worst < texel);
  }
}

TEST_CASE("shoreline: foam rings an object on all sides, follows it, and merges between neighbours") {
  const std::string pucks =
      R"(, {"shape": {"type": "cylinder", "radius": 0.3, "height": 0.1}, "position": [2, 0, 0]},
    {"name": "puck", "shape": {"type": "cylinder", "radius": 0.3, "height": 0.1}})";
  Rig rig(
      tank(
          R"("water": {"size": 8, "wave_slope": 0, "murk_depth": 0.1}, "shoreline": {"resolution": 512, "ring_width": 1.2, "thickness": 0, "waviness": 0})",
          pucks,
          R"("tracks": [{"path": "objects.puck.position", "keys": [[0, [-2, 0, 0]], [1, [1.1, 0, 0]]]}],)"),
      {"sunlight.shadows=false"}, {320, 180});
  rig.draw(0);
  for (const vec3& side : {vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1)})
    CHECK(foam_at(rig, vec3(-2, 0, 0) + 0.4F * side) > 0.5);
  CHECK(foam_at(rig, {1.42, 0, 0}) < 0.2);
  rig.draw(1);
  CHECK(foam_at(rig, {-2.4, 0, 0}) < 0.2);
  for (const float x : {0.7F, 1.45F, 1.55F, 1.65F}) CHECK(foam_at(rig, {x, 0, 0}) > 0.5);
}

TEST_CASE("shoreline: the depth variant foams where the water is shallow") {
  Rig rig(tank(
      R"("water": {"size": 8, "murk_depth": 0.1, "level": -0.97}, "shoreline": {"variant": "depth", "waviness": 0})"));
  rig.draw();
  const float shallow = rig.light().at(80, 45).r;
  rig.set("water.level=0");
  rig.draw();
  CHECK(shallow > 5 * rig.light().at(80, 45).r);
}

TEST_CASE("ripples: rings spread at the set speed at any frame rate") {
  std::vector<Texels> heights;
  for (const int frames : {1, 7}) {
    Rig rig(tank(still_water + R"(, "ripples": {"resolution": 256, "speed": 2})"), {}, {32, 32});
    drop_stone(rig);
    for (int frame = 0; frame < frames; ++frame) {
      rig.session().advance(1.0 / frames);
      rig.session().draw();
    }
    CHECK(ring_radius(heights.emplace_back(rig.texture("ripples_height"))) ==
          doctest::Approx(2).epsilon(0.05));
  }
  CHECK(share_changed(heights[0], heights[1], 0) == 0);
}

TEST_CASE("ripples: they rebound from a shore, do not pass it, and die down") {
  const std::string wall = R"(, {"shape": {"type": "box", "size": [0.4, 2, 20]}, "position": [1.2, 0, 0]})";
  Rig rig(tank(still_water + R"(, "ripples": {"resolution": 192, "speed": 2, "life": 0.7})", wall), {},
          {32, 32});
  drop_stone(rig);
  rig.draw(0.8);
  const Texels early = rig.texture("ripples_height");
  CHECK(ring_radius(early) == doctest::Approx(0.4).epsilon(0.1));
  CHECK(map_at(early, {1.6, 0}).r == 0);
  rig.draw(4);
  CHECK(largest(rig.texture("ripples_height")) < 0.02 * largest(early));
}

TEST_CASE("ripples: the fastest, longest-lived rings on a fine grid stay stable, and swimmers stir them") {
  Rig rig(tank(R"("water": {"size": 2}, "ripples": {"resolution": 128, "speed": 5, "life": 30})",
               R"(, {"shape": {"type": "sphere", "radius": 0.1}, "radius": 0.1, "follow": "loop"})",
               R"("splines": {"loop": {"points": [[0, 0], [0.5, 0], [0, 0.5]], "closed": true}},)"),
          {}, {32, 32});
  rig.draw(1);
  const Texels height = rig.texture("ripples_height");
  CHECK(all_finite(height));
  CHECK(largest(height) > 1e-5);
  CHECK(largest(height) < 0.05);
}

TEST_CASE("caustics: they move on the lit bed, and there are none above the surface or in shadow") {
  const std::string things = R"(, {"shape": {"type": "box", "size": [2, 2, 2]}, "position": [-2.5, -0.5, 0]},
    {"shape": {"type": "box", "size": [3, 0.1, 3]}, "position": [7.2, 9, 0]})";
  Rig rig(tank(still_water + R"(, "caustics": true)", things));
  const Texels on = rig.draw(0);
  CHECK(share_changed(on, rig.draw(1)) > 0.2);
  rig.set("caustics.enabled=false");
  const Texels off = rig.draw(0);
  CHECK(share_changed(on, off) > 0.2);
  for (const float z : {-0.6F, -0.2F, 0.3F, 0.7F}) {
    CHECK(rig.at(on, {-2.5, 0.5, z}) == rig.at(off, {-2.5, 0.5, z}));
    CHECK(rig.at(on, {1.4, -1, z}) == rig.at(off, {1.4, -1, z}));
  }
}

TEST_CASE("underwater: where the surface splits the screen, only the lower half is under it") {
  const std::string wall =
      R"(, {"shape": {"type": "box", "size": [40, 40, 1]}, "position": [0, 0, -3], "material": {"color": [0, 0, 0], "emission": [1, 1, 1]}})";
  Rig rig(tank(R"("water": true, "underwater": {"clarity": 2, "glow": 0})", wall),
          {"sunlight.intensity=0", "sky.brightness=0"});
  rig.session().camera = {{0, 0, 0}, {0, 0, -1}};
  rig.draw();
  CHECK(rig.light().at(80, 55).r > 0.99);
  const Settings& settings = rig.session().settings();
  const double murk = (2 * std::log(settings.at("water.shallow_color").vector().r) - 2.5) /
                      settings.at("water.murk_depth").number();
  CHECK(rig.light().at(80, 40).r == doctest::Approx(std::exp(murk * 2.4 / 2)).scale(0).epsilon(0.03));

  rig.session().camera = {{0, -0.5, 0}, {0, 1, -1}};
  rig.draw();
  CHECK(rig.texture("scene_depth").at(80, 45).r ==
        doctest::Approx(0.5 * std::sqrt(3.25) / 1.5).epsilon(0.02));
}
