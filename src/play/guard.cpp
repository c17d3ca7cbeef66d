#include "play/guard.h"

#include <cmath>
#include <utility>

#include "play/inhibitor.h"
#include "play/mechanics.h"
#include "scene/spline.h"

namespace grotto::play {
namespace {

constexpr float gaze_tilt = 0.3F;        // of its gaze, down for each metre ahead
constexpr float dark_sight = 0.45F;      // of its sight, for a player in shadow
constexpr float sneak_sight = 0.7F;      // likewise, for one who sneaks
constexpr float girth = 0.75F;           // the nearest that the player can stand
constexpr float curious = 0.4F;          // the suspicion at which it comes to look
constexpr float patience = 4;            // seconds that it searches or chases with nothing to go on
constexpr float guard_turn_rate = 2.6F;  // radians a second
constexpr float aim_seconds = 0.7F, reload_seconds = 2.2F;

}  // namespace

Guard::Guard(Game& game, const Json& json) : game_(game), lit_(&game.signals.add("lit")) {
  Fields fields(json, "guard");
  puppet_ = &game.stage.puppet(fields.require({"object", "A movable creature", "string"}));
  if (const auto route = fields.take({"route", "A spline to walk; without one it keeps its post", "string"}))
    route_ = &game.stage.spline(*route);
  fields.get({"speed", "Metres a second on patrol"}, speed_, {0.1, 5});
  fields.get({"sight", "Metres at which it sees a lit player"}, sight_, {0, 200});
  fields.get({"angle", "Degrees from the middle of its view to the edge"}, angle_, {1, 180});
  fields.get({"sweep", "Degrees that it turns either way at a post"}, sweep_, {0, 180});
  fields.get({"eye_height", "Metres"}, eye_height_, {0.1, 20});
  fields.finish();
  body_.position = route_ != nullptr ? point_along(*route_, 0) : puppet_->transform.position;
  body_.heading = post_heading_ = heading_of(route_ != nullptr ? direction_along(*route_, 0)
                                                               : puppet_->transform.rotation * vec3(0, 0, 1));
  states_.add("patrol", {.update = [this] { patrol(); }, .leave = [this] { trail_ = {position()}; }});
  states_.add("search", {.update = [this] { search(); }});
  states_.add("alert",
              {.enter = [this] { next_shot_ = game_.time() + aim_seconds; }, .update = [this] { chase(); }});
  states_.add("return", {.update = [this] { go_back(); }});
  states_.add("paralysed", {.update = [this] {
                if (states_.seconds() >= paralysis_) states_.go("return");
              }});
}

void Guard::start() { weapon_ = game_.find<Inhibitor>(); }

void Guard::paralyse(float seconds) {
  states_.go("paralysed");
  paralysis_ = states_.seconds() + seconds;
  suspicion_ = 0;
}

bool Guard::lure(vec3 to) {
  if (states_.is("paralysed") || states_.is("alert") || suspicion_ >= curious) return false;
  states_.go("search");
  spot_ = to;
  spot_age_ = patience / 2;
  return game_.time() - std::exchange(lured_at_, game_.time()) > 0.5;
}

// How well it sees the player: 0 not at all, and up to 1 face to face.
float Guard::clarity() const {
  const Player& player = game_.player;
  if (player.hidden || states_.is("paralysed")) return 0;
  const bool alert = states_.is("alert");
  const float range = sight_ * (alert || *lit_ > 0 ? 1 : dark_sight) *
                      (!alert && game_.held(Action::Sneak) ? sneak_sight : 1);
  const vec3 toward = player.chest() - eye();
  const bool touching = distance(player.position(), position()) < girth + 0.05F;
  const bool in_cone = dot(direction_of(toward), normalize(body_.forward() - upward * gaze_tilt)) >
                       std::cos(glm::radians(angle_));
  if (length(toward) >= range || !(in_cone || touching || alert)) return 0;
  return game_.collisions.ray(eye(), player.chest(), layer::opaque) ? 0 : 1 - length(toward) / range;
}

void Guard::watch() {
  const float seen = clarity();
  spot_age_ += step_seconds;
  if (seen == 0) {
    if (!states_.is("alert")) suspicion_ = approach(suspicion_, 0, 0.25F * step_seconds);
    return;
  }
  suspicion_ = approach(suspicion_, 1, glm::mix(0.5F, 1.5F, seen) * step_seconds);
  if (suspicion_ < curious) return;
  spot_ = game_.player.position();
  spot_age_ = 0;
  states_.go(suspicion_ >= 1 ? "alert" : "search");
  game_.seen = game_.seen || suspicion_ >= 1;
}

// Turns, then walks, heedless of what is in the way. Returns whether it has arrived.
bool Guard::walk(vec3 to, float speed) {
  const vec3 way = direction_of(level(to - position()));
  body_.face(way, guard_turn_rate);
  if (way != vec3(0) && dot(way, body_.forward()) < 0.8F) return false;
  const vec3 next = approach(position(), to, speed * step_seconds);
  body_.velocity = (next - position()) / step_seconds;
  body_.position = next;
  return distance(next, to) < 1e-3F;
}

// Off its route it goes straight, and stops at a wall or a drop.
void Guard::venture(vec3 to, float speed, float stop_short) {
  const vec3 way = direction_of(level(to - position())), knee = position() + upward * 0.5F;
  const vec3 ahead = knee + way * 0.6F;
  const bool clear =
      length(level(to - position())) > stop_short && !game_.collisions.ray(knee, ahead, layer::bodies);
  const auto ground = clear ? game_.collisions.ray(ahead, ahead - upward, layer::bodies) : std::nullopt;
  if (!ground) return body_.face(way, guard_turn_rate);
  walk(ground->position, speed);
  if (trail_.empty() || distance(trail_.back(), position()) > 0.5F) trail_.push_back(position());
}

void Guard::patrol() {
  if (route_ == nullptr) {
    const float swing = glm::radians(sweep_) * std::sin(0.6F * states_.seconds());
    return body_.face(forward_of(post_heading_ + swing), guard_turn_rate);
  }
  const float next = along_ + speed_ * step_seconds, length = std::max(route_->length, 1e-3F);
  const float at = route_->closed ? next : length - std::abs(length - std::fmod(next, 2 * length));
  if (walk(point_along(*route_, at), 2 * speed_)) along_ = std::fmod(next, 2 * length);
}

void Guard::search() {
  venture(spot_, 1.3F * speed_, 1.6F);
  if (spot_age_ > patience) states_.go("return");
}

void Guard::chase() {
  const bool in_sight = spot_age_ == 0;
  venture(spot_, 2.2F * speed_, in_sight ? 4 : 1);
  const bool facing = dot(direction_of(level(spot_ - position())), body_.forward()) > 0.9F;
  if (in_sight && facing && weapon_ != nullptr && game_.time() >= next_shot_ &&
      weapon_->fire(chest(), game_.player.chest())) {
    next_shot_ = game_.time() + reload_seconds;
  }
  if (spot_age_ < patience / 2) return;
  suspicion_ = (1 + curious) / 2;
  states_.go("search");
}

void Guard::go_back() {
  if (!trail_.empty() && walk(trail_.back(), 1.3F * speed_)) trail_.pop_back();
  if (trail_.empty()) states_.go("patrol");
}

void Guard::step() {
  body_.velocity = vec3(0);
  watch();
  states_.update(step_seconds);
  Player& player = game_.player;
  if (const vec3 apart = player.position() - position(); !player.hidden && length(apart) < girth) {
    player.body.position += direction_of(level(apart)) * std::min(girth - length(apart), 0.1F);
  }
  show();
}

void Guard::show() {
  puppet_->transform.position = position();
  puppet_->transform.rotation = body_.transform().rotation;
  puppet_->walk(body_.velocity, step_seconds, speed_);
  for (const char* stance : {"patrol", "search", "alert", "return", "paralysed"}) {
    puppet_->lean(stance, states_.is(stance), step_seconds);
  }
  if (!known()) return;
  Hud::Marker marker{
      .kind = Hud::Marker::Kind::Watcher, .position = eye() + upward * 0.7F, .fill = suspicion_};
  if (states_.is("paralysed")) {
    marker.fill = 1 - states_.seconds() / paralysis_;
    marker.text = "Paralysed";
    marker.tone = Hud::Tone::Good;
  } else if (states_.is("alert")) {
    marker.text = game_.hud.status = "Alarm";
    marker.tone = game_.hud.status_tone = Hud::Tone::Danger;
  } else if (suspicion_ > 0 || states_.is("search")) {
    marker.text = states_.is("search") ? "Searching" : "";
    marker.tone = Hud::Tone::Warning;
  }
  game_.hud.markers.push_back(marker);
}

void read_guard(Game& game, const Json& json) { game.add<Guard>(json); }

}  // namespace grotto::play
