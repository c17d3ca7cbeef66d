#include "play/merging.h"

#include <algorithm>

#include "play/mechanics.h"

namespace grotto::play {
namespace {

constexpr float sink_seconds = 0.3F;
constexpr float grace = 0.12F;          // seconds of light that can be borne, which crosses a sliver of it
constexpr float least_stamina = 0.2F;   // to sink in
constexpr float resting_drain = 0.4F;   // of the drain when sliding
constexpr float fastest_shadow = 8;     // metres a second; a faster one leaves the player behind
constexpr float trail_spacing = 0.25F;  // metres
constexpr float notice_seconds = 1.5F;
constexpr size_t trail_length = 64;

// Where the player's feet go on coming out of a surface.
vec3 feet_at(const Hit& surface, const Body& body) {
  const vec3 out = level(surface.normal);
  return surface.position + out * (body.radius + 0.1F) + upward * (0.02F - 0.3F * dot(out, out));
}

}  // namespace

Merging::Merging(Game& game, const Json& json)
    : game_(game),
      depth_(game.signals.add("merged")),
      stamina_(game.signals.add("stamina")),
      lit_(game.signals.add("lit")),
      inhibited_(game.signals.add("inhibited")) {
  Fields fields(json, "merging");
  float threshold = 0.5F;
  fields.get({"threshold", "The least light that counts"}, threshold, {0.001, 1000});
  fields.get({"speed", "Metres a second"}, speed_, {0.1, 12});
  fields.get({"seconds", "Of sliding on full stamina"}, seconds_, {0.1, 3600});
  fields.get({"recovery", "Seconds to refill the stamina"}, recovery_, {0.1, 3600});
  if (const auto pool = fields.take({"pool", "A movable object that marks the merged player", "string"}))
    pool_ = &game.stage.puppet(*pool);
  fields.finish();
  light_test_.emplace(game.world, threshold, "player");
  stamina_ = 1;
  game.targets.interact.emplace_back("shadow");
  game.player.states.add("merged", {.enter = [this] { game_.player.hidden = true; },
                                    .update = [this] { glide(); },
                                    .leave = [this] { game_.player.hidden = false; }});
  if (pool_ != nullptr) pool_->shown = false;
}

// Why the player cannot sink in now, or null.
const char* Merging::obstacle() const {
  const Player& player = game_.player;
  if (inhibited_ > 0) return "Your powers are blocked";
  if (lit_ > 0) return "Too bright here: find a shadow";
  if (stamina_ < least_stamina) return "Too tired";
  if (!player.states.is("run") || !player.body.ground) return "";
  return Slide::can_take(*player.body.ground, game_.collisions) ? nullptr : "Nothing here to sink into";
}

void Merging::stand() {
  tested_ = game_.player.body.ground.value_or(Hit{.position = game_.player.position()});
  rays_ = light_test_->rays(game_.stage.pose(), tested_.position, tested_.normal);
  lit_ = any_arrives(rays_) ? 1 : 0;
  stamina_ = std::min(stamina_ + step_seconds / recovery_, 1.0F);
}

void Merging::sink() {
  if (const char* why = obstacle()) return game_.announce(why, notice_seconds);
  slide_ = Slide(tested_);
  trail_ = {tested_};
  exposed_ = 0;
  game_.player.states.go("merged");
  game_.missions.interacted("shadow");
}

// A shadow that moves carries the player, unless that would be into other light.
void Merging::drift_with_shadow() {
  const Pose& pose = game_.stage.pose();
  const Hit& here = slide_.surface();
  for (const LightRay& ray : rays_) {
    const auto to = light_test_->follow_shadow(ray, pose, here.position, here.normal);
    const float gap = to ? distance(*to, here.position) : 0;
    if (gap < 1e-3F || gap > fastest_shadow * step_seconds || light_test_->lit(pose, *to, here.normal))
      continue;
    slide_.move(*to - here.position, game_.collisions);
    return;
  }
}

void Merging::glide() {
  Player& player = game_.player;
  slide_.ride(game_.collisions);
  // A platform has the first claim, or a shadow that stays behind would pull the player off it.
  if (distance(slide_.surface().position, tested_.position) < 1e-4F) drift_with_shadow();
  const vec3 velocity = slide_.course(player.wish()) * speed_ * (game_.held(Action::Sneak) ? 0.4F : 1);
  const bool moved = slide_.move(velocity * step_seconds, game_.collisions);
  tested_ = slide_.surface();
  // The camera follows the body, which must not be through the far side of a gap.
  const vec3 start = tested_.position + tested_.normal * 0.01F, feet = feet_at(tested_, player.body);
  const auto wall = tested_.normal.y > 0.9F ? std::nullopt : game_.collisions.ray(start, feet, layer::solid);
  player.body.position = wall ? (start + wall->position) / 2.0F : feet;
  player.body.velocity = moved ? velocity : vec3(0);
  if (moved) player.body.face(player.wish(), 12);
  if (distance(trail_.front().position, tested_.position) > trail_spacing) trail_.push_front(tested_);
  if (trail_.size() > trail_length) trail_.pop_back();

  rays_ = light_test_->rays(game_.stage.pose(), tested_.position, tested_.normal);
  lit_ = any_arrives(rays_) ? 1 : 0;
  exposed_ = lit_ > 0 ? exposed_ + step_seconds : 0;
  stamina_ = std::max(stamina_ - (moved ? 1 : resting_drain) * step_seconds / seconds_, 0.0F);
}

// Here, or else the last place on the way here where a body fits: not in a duct, or between a grate's bars.
vec3 Merging::standing_room() const {
  const Body& body = game_.player.body;
  const auto fits = [&](const Hit& surface) {
    const vec3 feet = feet_at(surface, body), head = feet + upward * (body.height - body.radius);
    const auto touches = [&](vec3 center) {
      return game_.collisions.overlap(center, body.radius / 2, body.meets).has_value();
    };
    return !game_.collisions.ray(surface.position + surface.normal * 0.05F, head, body.meets) &&
           !touches(head) && !touches(feet + upward * body.height / 2.0F);
  };
  if (fits(tested_)) return feet_at(tested_, body);
  const auto found = std::ranges::find_if(trail_, fits);
  return feet_at(found == trail_.end() ? trail_.back() : *found, body);
}

// With a reason, the player is thrown out.
void Merging::emerge(const char* why) {
  Player& player = game_.player;
  const float leap = why != nullptr ? 4.5F : game_.pressed(Action::Jump) ? 6.5F : 2;
  player.body.position = standing_room();
  player.knock(level(player.body.velocity) * 0.4F + level(tested_.normal) * 1.5F + upward * leap);
  if (why != nullptr) game_.announce(why, notice_seconds);
}

void Merging::step() {
  if (!merged()) {
    stand();
    if (game_.pressed(Action::Merge)) sink();
  } else if (inhibited_ > 0) {
    emerge("Your powers are blocked");
  } else if (exposed_ > grace) {
    emerge("The light throws you out");
  } else if (stamina_ == 0) {
    emerge("Out of stamina");
  } else if (game_.pressed(Action::Merge) || game_.pressed(Action::Jump)) {
    emerge(nullptr);
  }
  depth_ = approach(depth_, merged() ? 1 : 0, step_seconds / sink_seconds);
  rays_shown_ = rays_shown_ != game_.pressed(Action::Rays);
  show();
  if (rays_shown_) show_rays();
}

void Merging::show() {
  const float eased = glm::smoothstep(0.0F, 1.0F, depth_);
  game_.camera.crouch = 0.45F * eased;
  if (pool_ != nullptr) {
    Transform& place = pool_->transform;
    const Hit& under = slide_.surface();
    place = {under.position, glm::slerp(place.rotation, quat(upward, under.normal), pool_->shown ? 0.5F : 1),
             vec3(eased)};
    pool_->shown = depth_ > 0;
  }
  Hud& hud = game_.hud;
  const bool able = merged() || (inhibited_ == 0 && lit_ == 0 && stamina_ >= least_stamina);
  hud.abilities.push_back({"merge", merged() ? "Rise" : "Merge", able ? 1.0F : 0});
  if (stamina_ < 1)
    hud.meters.push_back({"Stamina", stamina_, stamina_ < 0.3F ? Hud::Tone::Danger : Hud::Tone::Good});
  if (hud.status.empty()) {
    hud.status = merged() ? "Merged" : lit_ > 0 ? "In the light" : "In shadow";
    hud.status_tone = lit_ > 0 ? Hud::Tone::Warning : merged() ? Hud::Tone::Good : Hud::Tone::Plain;
  }
}

void Merging::show_rays() const {
  std::vector<Hud::Line>& lines = game_.hud.lines;
  for (const LightRay& ray : rays_) {
    lines.push_back(
        {ray.source, ray.stop.value_or(tested_.position), ray.stop ? Hud::Tone::Warning : Hud::Tone::Danger});
    if (ray.stop) lines.push_back({*ray.stop, tested_.position, Hud::Tone::Good});
  }
  if (!merged()) return;
  for (const Slide::Probe& probe : slide_.probes()) lines.push_back({probe.from, probe.to});
}

void read_merging(Game& game, const Json& json) { game.add<Merging>(json); }

}  // namespace grotto::play
