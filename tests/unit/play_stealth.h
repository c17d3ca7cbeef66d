#pragma once

#include <fmt/core.h>

#include "play/merging.h"
#include "play_support.h"

namespace grotto::test {

// A game with shadow merging, by night or under a sun that is straight overhead.
class StealthFixture : public PlayFixture {
 public:
  static constexpr auto night = R"("effects": {"sunlight": {"intensity": 0}})";
  static constexpr auto noon = R"("effects": {"sunlight": {"elevation": 90}})";

  static std::string box(vec3 center, vec3 size, const std::string& keys = "") {
    return fmt::format(
        R"({{"shape": {{"type": "box", "size": [{}, {}, {}]}}, "position": [{}, {}, {}]{}{}}})", size.x,
        size.y, size.z, center.x, center.y, center.z, keys.empty() ? "" : ", ", keys);
  }

  void begin(const std::string& objects, const std::string& scene, const std::string& keys = "") {
    start(objects, R"("merging": {"seconds": 4})" + (keys.empty() ? keys : ", " + keys), scene);
    wait(0.1F);
  }
  void merge() const {
    tap(Action::Merge);
    REQUIRE(merged());
  }
  bool merged() const { return state() == "merged"; }
  const Hit& surface() const { return game->find<play::Merging>()->surface(); }
  bool lit(vec3 point, vec3 normal = {0, 1, 0}) const {
    return game->find<play::Merging>()->light_test().lit(game->stage.pose(), point, normal);
  }
  bool slide_until_facing(vec3 normal, const Input& input = forward()) const {
    return hold_until(input, 1.5F, [&] { return distance(surface().normal, normal) < 0.01F; });
  }
};

}  // namespace grotto::test
