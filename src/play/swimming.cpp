#include "play/swimming.h"

#include <algorithm>

#include "play/mechanics.h"

namespace grotto::play {
namespace {

constexpr float draught = 1.1F;  // how deep its feet are when it floats
constexpr float swim_speed = 2.7F;
constexpr float leap = 0.6F;  // how far out of the water they get in a jump
constexpr float climb_speed = 2.2F;

}  // namespace

Swimming::Swimming(Game& game, const Json& json)
    : game_(game),
      player_(game.player),
      breath_(game.signals.add("breath")),
      diving_(game.signals.add("diving")) {
  Fields fields(json, "play_water");
  const auto setting = [&](const Key& key) {
    const auto path = fields.take(key.holding("string"));
    return path ? &game.stage.setting(*path) : nullptr;
  };
  level_ =
      &game.stage.setting(fields.require({"level", "The setting that holds the water's level", "string"}));
  enabled_ = setting({"enabled", "The setting that says whether there is water"});
  center_ = setting({"center", "The setting that holds its centre"});
  size_ = setting({"size", "The setting that holds its size"});
  fields.get({"breath", "Seconds that the player can stay under"}, breath_seconds_, {1, 3600});
  fields.finish();
  breath_ = 1;
  player_.states.add("swim",
                     {.enter = [this] { player_.body.velocity.y *= 0.4F; }, .update = [this] { swim(); }});
}

float Swimming::depth_at(vec3 point) const {
  const vec2 offset =
      glm::abs(vec2(point.x, point.z) - (center_ != nullptr ? vec2(center_->vector()) : vec2(0)));
  const bool outside = size_ != nullptr && std::max(offset.x, offset.y) > size_->number() / 2;
  return outside || (enabled_ != nullptr && !enabled_->on()) ? -1e9F : level_->number() - point.y;
}

void Swimming::step() {
  const bool on_foot = player_.states.is("run") || player_.states.is("fall") || player_.states.is("glide");
  if (on_foot && player_.body.velocity.y <= 0 && depth_at(player_.position()) > draught)
    player_.states.go("swim");
  breathe();
}

void Swimming::swim() {
  Body& body = player_.body;
  const float sunk = depth_at(body.position) - draught;
  const bool afloat = sunk < 0.25F;
  player_.steer(player_.wish() * swim_speed, 6);
  // After a dive it hangs where it is, or follows the camera's tilt. Otherwise it bobs up.
  dived_ = game_.held(Action::Dive) || (dived_ && sunk > 0.5F);
  float rise = dived_ ? swim_speed * game_.camera.aim().y * glm::dot(player_.wish(), game_.camera.forward())
                      : std::min(4 * sunk, climb_speed);
  if (game_.held(Action::Dive)) rise = -climb_speed;
  if (game_.held(Action::Jump) && !afloat) rise = climb_speed;
  body.velocity.y = approach(body.velocity.y, rise, 9 * step_seconds);
  body.ground.reset();
  body.move(game_.collisions);
  game_.hud.abilities.push_back(afloat ? Hud::Prompt{"dive", "Dive"} : Hud::Prompt{"jump", "Swim up"});
  if (afloat && (game_.pressed(Action::Jump) || at_bank())) {
    body.velocity.y = std::sqrt(2 * gravity * (draught + leap));
    player_.states.go("fall");
  } else if (sunk < -0.15F) {
    player_.states.go(body.ground ? "run" : "fall");
  }
}

// Whether it is swimming against a ledge that a leap would land it on.
bool Swimming::at_bank() const {
  const Body& body = player_.body;
  const vec3 ahead = direction_of(player_.wish());
  if (!body.wall || glm::dot(ahead, direction_of(level(body.wall->normal))) > -0.4F) return false;
  const vec3 beyond = body.position + ahead * (2 * body.radius);
  const auto top = game_.collisions.ray(beyond + vec3(0, draught + leap + 0.2F, 0), beyond, body.meets);
  return top && top->normal.y > 0.7F;
}

void Swimming::breathe() {
  const bool under = depth_at(player_.position()) > player_.body.height - 0.15F;
  diving_ = under ? 1 : 0;
  game_.camera.ceiling = under ? std::optional(level_->number() - 0.5F) : std::nullopt;
  breath_ = approach(breath_, under ? 0 : 1, step_seconds / (under ? breath_seconds_ : 2));
  if (breath_ == 0) player_.hurt(player_.position(), 0.25F);
  if (breath_ < 1)
    game_.hud.meters.push_back({"Breath", breath_, breath_ < 0.3F ? Hud::Tone::Danger : Hud::Tone::Plain});
}

bool under_water(const Game& game, vec3 point) {
  const auto* water = game.find<Swimming>();
  return water != nullptr && water->depth_at(point) > 0;
}

void read_water(Game& game, const Json& json) { game.add<Swimming>(json); }

}  // namespace grotto::play
