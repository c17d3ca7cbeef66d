#include "play/inhibitor.h"

#include <algorithm>

#include "play/mechanics.h"

namespace grotto::play {
namespace {

constexpr float longest_flight = 2.5F;  // seconds
constexpr float hit_radius = 0.6F;      // round the player's chest

}  // namespace

Inhibitor::Inhibitor(Game& game, const Json& json) : game_(game), inhibited_(game.signals.add("inhibited")) {
  Fields fields(json, "inhibitor");
  bolt_ = &game.stage.puppet(
      fields.require({"object", "The bolt: a movable object that points along Z", "string"}));
  fields.get({"speed", "Metres a second"}, speed_, {1, 30});
  fields.get({"seconds", "That a hit blocks the powers for"}, seconds_, {0, 600});
  fields.get({"damage", "The share of health that a hit takes"}, damage_, {0, 1});
  fields.finish();
  bolt_->shown = false;
}

bool Inhibitor::fire(vec3 from, vec3 toward) {
  if (flight_left_ > 0) return false;
  bolt_->transform.position = from;
  bolt_->transform.rotation = quat(vec3(0, 0, 1), direction_of(toward - from));
  flight_left_ = longest_flight;
  return true;
}

void Inhibitor::fly() {
  Player& player = game_.player;
  const vec3 from = bolt_->transform.position;
  const vec3 to = from + bolt_->transform.rotation * vec3(0, 0, speed_ * step_seconds);
  bolt_->transform.position = to;
  flight_left_ -= step_seconds;
  if (game_.collisions.ray(from, to, layer::opaque)) {
    flight_left_ = 0;
  } else if (!player.hidden && distance(to, player.chest()) < hit_radius) {
    flight_left_ = 0;
    block_left_ = seconds_;
    player.hurt(from, damage_);
  }
}

void Inhibitor::step() {
  block_left_ = std::max(block_left_ - step_seconds, 0.0F);
  if (flight_left_ > 0) fly();
  bolt_->shown = flight_left_ > 0;
  inhibited_ = block_left_ > 0 ? block_left_ / seconds_ : 0;
  if (block_left_ == 0) return;
  game_.hud.meters.push_back({"Powers blocked", inhibited_, Hud::Tone::Danger});
}

void read_inhibitor(Game& game, const Json& json) { game.add<Inhibitor>(json); }

}  // namespace grotto::play
