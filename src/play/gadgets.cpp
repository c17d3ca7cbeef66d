#include <algorithm>
#include <set>
#include <utility>

#include "play/gadget.h"
#include "play/mechanics.h"

namespace grotto::play {
namespace {

// Marks the guards within range, through walls, as its pulse comes to them.
class Sonar : public Gadget {
 public:
  Sonar(Game& game, const Json& json) : Gadget(game, Action::Sonar, "Sonar") {
    range_ = 30;
    Fields fields(json, "sonar");
    fields.get({"speed", "Of the pulse, in metres a second"}, speed_, {0.5, 1000});
    finish_reading(fields);
  }

 private:
  bool use() override {
    origin_ = game_.player.position();
    count_for_missions();
    return true;
  }

  void update() override {
    signal_ = std::max(1 - age_ / recharge_, 0.0F);
    for (Guard* guard : guards_) {
      const float apart = distance(guard->position(), origin_), since = age_ - apart / speed_;
      if (apart <= range_ && since >= 0 && since < seconds_) guard->mark(2 * step_seconds);
    }
  }

  float speed_ = 9;
  vec3 origin_{0};
};

// Stops the guard that the camera faces.
class Paralyser : public Gadget {
 public:
  Paralyser(Game& game, const Json& json) : Gadget(game, Action::Paralyser, "Paralyser") {
    range_ = 7;
    seconds_ = 10;
    Fields fields(json, "paralyser");
    if (const auto beam =
            fields.take({"beam", "A movable object, 1 m along Z, to stretch to the guard", "string"}))
      beam_ = &game.stage.puppet(*beam);
    finish_reading(fields);
  }

 private:
  Guard* target() const { return aimed_at(game_.player.chest(), game_.camera.forward(), 50); }

  bool use() override {
    Guard* guard = game_.player.hidden ? nullptr : target();
    if (guard == nullptr) {
      tell(game_.player.hidden ? "Rise from the shadow first" : "No guard within reach");
      return false;
    }
    guard->paralyse(seconds_);
    struck_ = guard->chest();
    count_for_missions();
    return true;
  }

  void update() override {
    constexpr float flash_seconds = 0.4F;
    signal_ = std::max(1 - age_ / flash_seconds, 0.0F);
    if (const Guard* guard = age_ < recharge_ || game_.player.hidden ? nullptr : target()) {
      if (!guard->states().is("paralysed")) game_.hud.prompts.push_back({"paralyser", "Paralyse"});
    }
    if (beam_ == nullptr) return;
    beam_->shown = signal_ > 0;
    const vec3 from = game_.player.chest(), span = struck_ - from;
    if (beam_->shown)
      beam_->transform = {from, quat(vec3(0, 0, 1), direction_of(span)), {signal_, signal_, length(span)}};
  }

  Puppet* beam_ = nullptr;
  vec3 struck_{0};
};

// A close view from a standstill. A guard that is held in the middle of it stays marked.
class Binoculars : public Gadget {
 public:
  Binoculars(Game& game, const Json& json) : Gadget(game, Action::Binoculars, "Binoculars") {
    range_ = 60;
    seconds_ = 1e5F;
    recharge_ = 0.01F;
    Fields fields(json, "binoculars");
    fields.get({"fov", "Degrees of view when they are raised"}, game.camera.zoomed_fov, {2, 90});
    finish_reading(fields);
  }

 private:
  bool use() override {
    raised_ = !raised_;
    return false;
  }

  void update() override {
    const Player& player = game_.player;
    raised_ = raised_ && player.states.is("run") && player.wish() == vec3(0);
    signal_ = approach(signal_, raised_ ? 1 : 0, step_seconds / 0.25F);
    game_.hud.scope = glm::smoothstep(0.0F, 1.0F, signal_);
    game_.camera.zoom = game_.hud.scope;
    game_.player.puppet.shown = signal_ < 0.7F;
    Guard* guard =
        signal_ < 1 ? nullptr
                    : aimed_at(game_.camera.view().position, game_.camera.aim(), game_.camera.zoomed_fov / 4);
    held_ = guard == std::exchange(watched_, guard) && guard != nullptr ? held_ + step_seconds : 0;
    if (held_ < 0.4F || !tagged_.insert(guard).second) return;
    guard->mark(seconds_);
    tell("Guard marked");
    count_for_missions();
  }

  bool raised_ = false;
  Guard* watched_ = nullptr;
  float held_ = 0;  // seconds
  std::set<const Guard*> tagged_;
};

// A double that runs the way that the camera faces. Guards within range of it, on its level, go to look.
class Decoy : public Gadget {
 public:
  Decoy(Game& game, const Json& json) : Gadget(game, Action::Decoy, "Decoy") {
    range_ = 8;
    seconds_ = 8;
    recharge_ = 10;
    Fields fields(json, "decoy");
    puppet_ = &game.stage.puppet(fields.require({"object", "The double: a movable creature", "string"}));
    fields.get({"run", "Metres that it runs"}, run_, {0, 100});
    finish_reading(fields);
  }

 private:
  bool use() override {
    const Player& player = game_.player;
    if (!player.states.is("run")) {
      tell("Stand on your feet first");
      return false;
    }
    body_ = {.position = player.position(), .heading = heading_of(game_.camera.forward())};
    return true;
  }

  void update() override {
    constexpr float speed = 4, fade_seconds = 0.3F;
    signal_ = std::clamp(std::min(age_, seconds_ - age_) / fade_seconds, 0.0F, 1.0F);
    puppet_->shown = active();
    if (!active()) return;
    const vec3 before = body_.position;
    const bool running = age_ * speed < run_;
    if (running || !body_.ground) {
      body_.velocity =
          body_.forward() * (running ? speed : 0) + upward * (body_.velocity.y - gravity * step_seconds);
      body_.move(game_.collisions);
    }
    puppet_->transform.position = body_.position;
    puppet_->transform.rotation = body_.transform().rotation;
    puppet_->walk(level(body_.position - before) / step_seconds, step_seconds, speed);
    puppet_->lean("run", true, step_seconds);
    if (!running) call_guards();
  }

  // Only once it has stopped, or they would turn toward where it came from.
  void call_guards() {
    for (Guard* guard : guards_) {
      const vec3 apart = body_.position - guard->position();
      if (length(apart) < range_ && std::abs(apart.y) < 2 && guard->lure(body_.position))
        count_for_missions();
    }
  }

  Puppet* puppet_ = nullptr;
  float run_ = 7;  // metres
  Body body_;
};

}  // namespace

void read_sonar(Game& game, const Json& json) { game.add<Sonar>(json); }
void read_paralyser(Game& game, const Json& json) { game.add<Paralyser>(json); }
void read_binoculars(Game& game, const Json& json) { game.add<Binoculars>(json); }
void read_decoy(Game& game, const Json& json) { game.add<Decoy>(json); }

}  // namespace grotto::play
