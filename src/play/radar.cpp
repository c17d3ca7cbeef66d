#include <algorithm>

#include "play/guard.h"
#include "play/mechanics.h"

namespace grotto::play {
namespace {

// Moves a blip for each guard that the player knows of, on a map whose top is the way that the camera faces.
class Radar : public Mechanic {
 public:
  Radar(Game& game, Fields fields) : game_(game) {
    for (const Json& path :
         fields.require({"blips", "Settings of two numbers, one for each guard", "string[]"}).items()) {
      blips_.push_back(&game.stage.setting(path));
      if (blips_.back()->param().type != ParamType::Vec2)
        path.fail("a blip must be a setting of two numbers");
    }
    fields.get({"center", "A blip's value at the player"}, center_);
    fields.get({"radius", "What is added to it at full range"}, radius_, {0, 1e4});
    fields.get({"range", "Metres"}, range_, {0.1, 1e4});
    fields.finish();
  }

  void start() override { guards_ = game_.find_all<Guard>(); }

  void step() override {
    for (size_t i = 0; i < blips_.size(); ++i) {
      const bool shown = i < guards_.size() && guards_[i]->known();
      game_.stage.set(*blips_[i], {vec4(shown ? place_of(*guards_[i]) : parked, 0, 0)});
    }
  }

 private:
  static constexpr vec2 parked{2, 2};

  vec2 place_of(const Guard& guard) const {
    const vec3 apart = guard.position() - game_.player.position();
    const vec2 seen(dot(apart, game_.camera.right()), dot(apart, game_.camera.forward()));
    return center_ + seen * radius_ / std::max(length(seen), range_);
  }

  Game& game_;
  std::vector<const Setting*> blips_;
  std::vector<Guard*> guards_;
  vec2 center_{0};
  float radius_ = 0.06F, range_ = 20;
};

}  // namespace

void read_radar(Game& game, const Json& json) { game.add<Radar>(Fields(json, "radar")); }

}  // namespace grotto::play
