#include <glad/gl.h>

#include <algorithm>
#include <utility>

#include "particle_pool.h"

using namespace grotto;
using namespace grotto::test;

namespace {

std::string in_the_dark(const std::string& emitters, const std::string& objects = "") {
  return R"({"effects": {"sky": {"brightness": 0}, "sunlight": {"intensity": 0}, "fog": false,
      "particles": {"emitters": [)" +
         emitters + R"(]}}, "objects": [)" + objects +
         R"(], "cameras": {"main": {"position": [0, 0, 6], "target": [0, 0, 0]}}})";
}

// One still particle that covers the middle of the picture.
std::string veil(const std::string& z, const std::string& color) {
  return R"({"rate": 1, "life": 1, "variation": 0, "speed": 0, "extent": [0, 0, 0], "size": 4, "additive": 0,
    "position": [0, 0, )" +
         z + R"(], "color_over_life": )" + color + "}";
}

// Counts the calls to one of OpenGL's functions, in place of making them, for as long as it lives.
template <class Result, class... Arguments>
class Tripwire {
 public:
  explicit Tripwire(Result (*&function)(Arguments...))
      : function_(function), real_(std::exchange(function, &trip)) {
    calls = 0;
  }
  Tripwire(const Tripwire&) = delete;
  ~Tripwire() { function_ = real_; }

  static inline int calls = 0;

 private:
  static Result trip(Arguments... /*arguments*/) {
    ++calls;
    return Result();
  }

  Result (*&function_)(Arguments...);
  Result (*real_)(Arguments...);
};

}  // namespace

TEST_CASE("the live count of particles equals rate times life") {
  Rig rig(
      in_the_dark(R"({"rate": 200, "life": 1.5, "variation": 0}, {"rate": 7, "life": 2, "variation": 0})"));
  for (const double time : {0.1, 1.0, 2.3}) {
    rig.draw(time);
    CHECK(std::abs(std::ssize(live_particles(rig)) - 314) <= 1);
  }
  rig.set("particles.emitters.0.rate=1000");
  rig.draw(2.4);
  CHECK(std::abs(std::ssize(live_particles(rig)) - 1514) <= 1);
}

TEST_CASE("particles burst on schedule and when triggered") {
  Rig rig(in_the_dark(R"({"rate": 0, "burst": 40, "burst_every": 1, "life": 0.5, "variation": 0},
                         {"rate": 0, "burst": 7, "trigger": [0, 0, 0, 1.6], "life": 0.3, "variation": 0})"));
  for (const auto& [time, count] : {std::pair(0.25, 40), {0.75, 0}, {1.25, 40}, {1.75, 7}, {1.95, 0}}) {
    rig.draw(time);
    CHECK(std::ssize(live_particles(rig)) == count);
  }
}

TEST_CASE("alpha particles draw back to front, whatever their order in the file") {
  const std::string red = veil("0.001", "[1, 0, 0, 0.5]");
  const std::string green = veil("0", "[0, 1, 0, 0.5]");
  const std::string blue = veil("-2", "[0, 0, 1, 0.5]");
  const std::vector orders{red + "," + green + "," + blue, blue + "," + green + "," + red};
  for (const std::string& emitters : orders) {
    Rig rig(in_the_dark(emitters));
    rig.draw(0.5);
    const vec3 middle = rig.at(rig.light(), {0, 0, 0});
    CHECK(glm::distance(middle, vec3(0.5, 0.25, 0.125)) < 0.02F);
  }
}

TEST_CASE("thousands of additive particles all reach the picture") {
  Rig rig(in_the_dark(
      R"({"rate": 500, "life": 1, "variation": 0, "speed": 0, "shape": "box", "extent": [3, 2, 0.1],
                          "size": 0.4, "color_over_life": [1, 1, 1]})"));
  rig.draw(0.1);
  const float few = mean(rig.light()).g;
  REQUIRE(few > 0.05);
  rig.set("particles.emitters.0.rate=5000");
  rig.draw(0.2);
  CHECK(mean(rig.light()).g / few == doctest::Approx(10).epsilon(0.02));
}

TEST_CASE("particles fade softly into a wall, and are hidden behind it") {
  Rig rig(in_the_dark(veil("0", "[1, 1, 1, 1]"),
                      R"({"shape": {"type": "box", "size": [20, 20, 1]}, "position": [0, 0, -3]})"));
  for (const auto& [z, light] : {std::pair("0", 1.0F), {"-1.5", 0.5F}, {"-2.6", 0.0F}}) {
    rig.set(std::string("particles.emitters.0.position=0,0,") + z);
    rig.draw(rig.session().time() + 1);
    CHECK(std::abs(rig.at(rig.light(), {0, 0, 0}).g - light) < 0.05F);
  }
}

TEST_CASE("particles bounce off the plane, and off what is seen") {
  Rig rig(in_the_dark(R"({"position": [0, 0, 0], "rate": 100, "life": 1, "speed": 0, "force": [0, -10, 0],
                          "collision": "depth", "floor_height": -2})",
                      R"({"shape": {"type": "box", "size": [2, 0.4, 2]}, "position": [0, -1.2, 0]})"));
  const auto lowest = [&] {
    return std::ranges::min(live_particles(rig), {}, [](const auto& slot) { return slot.position.y; })
        .position.y;
  };
  rig.draw(0.1);
  CHECK(lowest() == doctest::Approx(-2).epsilon(0.02));
  rig.draw(1.5);
  CHECK(lowest() == doctest::Approx(-1).epsilon(0.02));
}

TEST_CASE("particles under water are tinted by it, and those above are not") {
  Rig rig(
      R"({"effects": {"sky": {"brightness": 0}, "sunlight": {"intensity": 0}, "fog": false, "water": {"level": 0},
      "particles": {"emitters": [)" +
      veil("0", "[1, 1, 1, 1]") + R"(]}},
    "objects": [{"shape": {"type": "plane", "size": 40}, "position": [0, -0.6, 0]}],
    "cameras": {"top": {"position": [0, 8, 0.01], "target": [0, 0, 0]}}})");
  rig.set("particles.emitters.0.softness=0");
  const auto red_at = [&](const std::string& height) {
    rig.set("particles.emitters.0.position=0," + height + ",0");
    rig.draw(rig.session().time() + 1);
    return rig.at(rig.light(), {0, 0, 0}).r;
  };
  CHECK(red_at("2.5") > 0.95);
  const float submerged = red_at("-0.2");
  CHECK(submerged > 0.05);
  CHECK(submerged < 0.9);
}

TEST_CASE("a frame of particles reads nothing back from the GPU") {
  Rig rig(in_the_dark(R"({"preset": "fire"}, {"preset": "smoke"})"));
  rig.draw(0.1);
  const Tripwire buffers(glad_glGetNamedBufferSubData);
  const Tripwire maps(glad_glMapNamedBufferRange);
  const Tripwire textures(glad_glGetTextureImage);
  const Tripwire waits(glad_glFinish);
  rig.session().advance(0.1);
  rig.session().draw();
  CHECK(buffers.calls + maps.calls + textures.calls + waits.calls == 0);
  live_particles(rig);
  CHECK(buffers.calls == 1);
}
