#include "play/player.h"

#include <algorithm>

#include "play/game.h"
#include "play/start.h"

namespace grotto::play {
namespace {

constexpr double jump_grace = 0.12;  // seconds by which a jump may come early or late
constexpr double mercy = 1;          // seconds after a hit in which there is no other
constexpr double healing_delay = 4;
constexpr float terminal_speed = 20;
constexpr float sneaking = 0.4F;  // of its speed

}  // namespace

Player::Player(Game& game)
    : puppet(game.stage.puppet("player", {game.world.name})),
      health(game.signals.add("health")),
      game_(game) {
  health = 1;
  states.add("run", {.update = [this] { run(); }});
  states.add("fall", {.update = [this] { fall(); }});
}

void Player::read(const Json& json) {
  Fields fields(json, "player");
  const Start start =
      fields.get({"position", "Where it starts"}, checkpoint) ? Start{checkpoint} : find_start(game_);
  checkpoint = start.position;
  float degrees = glm::degrees(start.heading);
  fields.get({"rotation", "Degrees about Y that it faces at first"}, degrees);
  body.heading = game_.camera.heading = glm::radians(degrees);
  fields.get({"speed", "Metres a second when running"}, speed, {0.1, 30});
  fields.get({"jump_height", "In metres"}, jump_height, {0, 20});
  fields.finish();
  respawn();
  show();
}

vec3 Player::wish() const {
  const vec2 stick = vec2(game_.input().move) / float{Input::full_move};
  const vec3 way = game_.camera.right() * stick.x + game_.camera.forward() * stick.y;
  return way / std::max(glm::length(way), 1.0F);
}

void Player::steer(vec3 velocity, float acceleration) {
  body.velocity = approach(level(body.velocity), level(velocity), acceleration * step_seconds) +
                  vec3(0, body.velocity.y, 0);
  body.face(velocity, 12);
}

void Player::step() {
  if (game_.pressed(Action::Jump)) jump_asked_ = game_.time();
  states.update(step_seconds);
  if (game_.time() > hurt_at_ + healing_delay) health = approach(health, 1, 0.15F * step_seconds);
  if (health <= 0 || body.position.y < std::min(game_.world.bounds.min.y, checkpoint.y) - 15) respawn();
  if (health < 1) game_.hud.meters.push_back({"Health", health, Hud::Tone::Danger});
}

void Player::run() {
  steer(wish() * speed * (game_.held(Action::Sneak) ? sneaking : 1), 30);
  left_ground_ = game_.time();
  const bool jumped = jump();
  body.move(game_.collisions);
  if (jumped || !body.ground) states.go("fall");
}

void Player::fall() {
  const bool stunned = game_.time() < hurt_at_ + mercy / 3;
  if (!stunned) steer(wish() * speed, 11);
  // Wedged between slopes that are too steep to stand on, it can still jump out.
  if (body.wall && body.wall->normal.y > 0 && states.seconds() > 1 && std::abs(body.velocity.y) < 0.3F)
    left_ground_ = game_.time();
  jump();
  body.velocity.y = std::max(body.velocity.y - gravity * step_seconds, -terminal_speed);
  body.move(game_.collisions);
  if (body.ground) states.go("run");
}

bool Player::jump() {
  if (game_.time() > std::min(jump_asked_, left_ground_) + jump_grace) return false;
  jump_asked_ = left_ground_ = -1;
  body.velocity.y = std::sqrt(2 * gravity * jump_height);
  return true;
}

void Player::knock(vec3 velocity) {
  body.velocity = velocity;
  left_ground_ = -1;
  if (!states.is("swim")) states.go("fall");
}

void Player::hurt(vec3 from, float amount) {
  if (game_.time() < hurt_at_ + mercy) return;
  hurt_at_ = game_.time();
  health = std::max(health - amount, 0.0F);
  knock(direction_of(level(position() - from)) * 4.5F + vec3(0, states.is("swim") ? 0.5F : 3.5F, 0));
}

void Player::respawn() {
  states.go("fall");
  if (health <= 0) game_.announce("You come round, a little way back");
  health = 1;
  body.position = puppet.transform.position = checkpoint;
  body.velocity = vec3(0);
  body.ground.reset();
  game_.camera.cut();
}

void Player::show() {
  Transform& shown = puppet.transform;
  // The body snaps up and down steps, and the figure follows more gently.
  const float lag = states.is("run") ? std::clamp(shown.position.y - body.position.y, -0.4F, 0.4F) * 0.7F : 0;
  shown = {body.position + vec3(0, lag, 0), body.transform().rotation, shown.scale};
  puppet.walk(states.is("swim") ? body.velocity : level(body.velocity), step_seconds, 0.8F * speed);
  if (states.is("run")) puppet.progress.travelled += glm::length(level(body.velocity)) * step_seconds;

  puppet.lean("sneak", states.is("run") && game_.held(Action::Sneak), step_seconds);
  known_states_.insert(states.current());
  for (const std::string& state : known_states_) puppet.lean(state, states.is(state), step_seconds);
  const vec3 eyes = position() + vec3(0, body.height - 0.2F, 0);
  const vec3 wanted = direction_of(game_.interest().value_or(eyes + body.forward()) - eyes);
  gaze_ = glm::mix(gaze_, wanted, 0.12F);
  puppet.gaze = eyes + gaze_ * 4.0F;
}

}  // namespace grotto::play
