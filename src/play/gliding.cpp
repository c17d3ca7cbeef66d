#include "play/gliding.h"

#include <algorithm>

#include "play/mechanics.h"

namespace grotto::play {

void Updraft::read(Fields& fields) {
  fields.get({"radius", "Of the rising air"}, radius, {0.1, 1000});
  fields.get({"height", "That it reaches"}, height, {0.1, 1000});
  fields.get({"speed", "Metres a second upward"}, speed, {0, 20});
}

float Updraft::strength_at(vec3 point) const {
  const vec3 offset = point - position;
  if (offset.y < -2) return 0;
  // It dies away at the top, so that a glider hovers there.
  return std::clamp(3 - 3 * glm::length(level(offset)) / radius, 0.0F, 1.0F) *
         std::clamp((height - offset.y) / 1.5F, 0.0F, 1.0F);
}

Gliding::Gliding(Game& game, const Json& json) : game_(game), player_(game.player) {
  Fields fields(json, "glider");
  fields.get({"speed", "Metres a second forward"}, speed_, {0.1, 30});
  fields.get({"sink", "Metres a second downward"}, sink_, {0.05, 20});
  fields.finish();
  player_.states.add("glide", {.update = [this] { glide(); }});
}

void Gliding::add_updraft(const Updraft& updraft, const float* strength) {
  updrafts_.emplace_back(updraft, strength);
}

float Gliding::lift_at(vec3 point) const {
  float lift = 0;
  for (const auto& [updraft, strength] : updrafts_)
    lift = std::max(
        lift, (updraft.speed + sink_) * updraft.strength_at(point) * (strength != nullptr ? *strength : 1));
  return lift;
}

void Gliding::step() {
  if (!player_.states.is("fall") || player_.states.seconds() < 0.25F || player_.body.velocity.y > 1) return;
  // Not in a plain jump, where the key is often still down.
  const vec3 feet = player_.position();
  if (lift_at(feet) == 0 &&
      game_.collisions.ray(feet, feet - vec3(0, player_.jump_height + 0.3F, 0), layer::bodies))
    return;
  if (game_.held(Action::Jump)) return player_.states.go("glide");
  game_.hud.abilities.push_back({"jump", "Hold to glide"});
}

void Gliding::glide() {
  Body& body = player_.body;
  player_.steer(player_.wish() * speed_, 7);
  body.velocity.y = glm::mix(body.velocity.y, lift_at(body.position) - sink_, 0.09F);
  body.move(game_.collisions);
  if (body.ground) {
    player_.states.go("run");
  } else if (!game_.held(Action::Jump)) {
    player_.states.go("fall");
  }
}

void read_glider(Game& game, const Json& json) { game.add<Gliding>(json); }

void read_updraft(Game& game, const Json& json) {
  Fields fields(json, "updraft");
  Updraft updraft{game.stage.position(fields, "Its foot: a point or an object's name")};
  updraft.read(fields);
  fields.finish();
  if (auto* gliding = game.find<Gliding>()) gliding->add_updraft(updraft);
}

}  // namespace grotto::play
