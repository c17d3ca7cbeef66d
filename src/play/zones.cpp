#include "play/mechanics.h"

namespace grotto::play {
namespace {

// A ball or box that does something while the player is in it.
class Zone : public Mechanic {
 public:
  Zone(Game& game, Fields fields) : game_(game), position_(game.stage.position(fields)), condition_(fields) {
    if (const auto name = fields.take({"name", "A signal that rises while the player is inside", "string"}))
      signal_ = &game.signals.add(name->string());
    fields.get({"radius", "Of a round zone"}, radius_, {0.01, 1e4});
    fields.get_size({"size", "Of a box, instead of a radius"}, size_, {0.01, 1e4});
    fields.get({"seconds", "That its signal takes to rise"}, seconds_, {0, 3600});
    fields.get({"hint", "Text to show while the player is inside"}, hint_);
    fields.get({"checkpoint", "The player starts again from here"}, checkpoint_);
    fields.finish();
  }

  void start() override { condition_.start(game_.signals); }

  void step() override {
    const vec3 offset = game_.player.position() - position_;
    const bool within =
        size_.x > 0 ? glm::all(glm::lessThan(glm::abs(offset), size_ / 2.0F)) : glm::length(offset) < radius_;
    const bool active = within && condition_.holds();
    if (signal_ != nullptr) *signal_ = ease_signal(*signal_, active, seconds_);
    if (active && checkpoint_) game_.player.checkpoint = position_;
    if (active && game_.hud.notice.empty()) game_.hud.notice = hint_;
  }

 private:
  Game& game_;
  vec3 position_;
  Condition condition_;
  float* signal_ = nullptr;
  float radius_ = 3;
  vec3 size_{0};
  float seconds_ = 0;
  std::string hint_;
  bool checkpoint_ = false;
};

// Something for the player to look at: a point, an object, or every actor.
class Interest : public Mechanic {
 public:
  Interest(Game& game, Json json) : game_(game), json_(std::move(json)) {}

  void step() override {
    // Finding what moves means posing the whole scene, and a glance needs no more than this.
    if (game_.steps() % 12 == 0) locate();
    for (const vec3& point : points_) game_.attract(point);
  }

 private:
  void locate() {
    points_.clear();
    if (!json_.is(Json::Kind::String) || json_.string() != "actors")
      return points_.push_back(game_.stage.point(json_));
    for (const Actor& actor : game_.stage.pose().actors) {
      if (glm::length(level(actor.position - game_.player.position())) > 0.6F)
        points_.push_back(actor.position + vec3(0, 2 * actor.radius, 0));
    }
  }

  Game& game_;
  Json json_;
  std::vector<vec3> points_;
};

}  // namespace

void read_zone(Game& game, const Json& json) { game.add<Zone>(Fields(json, "zone")); }
void read_interest(Game& game, const Json& json) { game.add<Interest>(json); }

}  // namespace grotto::play
