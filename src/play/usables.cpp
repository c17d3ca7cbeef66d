#include "play/mechanics.h"

namespace grotto::play {
namespace {

// A lever, a console or the like. Its signal runs to 1 once it is used.
class Usable : public Mechanic {
 public:
  Usable(Game& game, Fields fields)
      : game_(game),
        name_(fields.require({"name", "Its signal, and a task's target", "string"}).string()),
        position_(game.stage.position(fields)),
        condition_(fields),
        after_(fields.take({"after", "A mission that must be done first", "string"})),
        signal_(game.signals.add(name_)) {
    fields.get({"prompt", "What the player is offered"}, prompt_);
    fields.get({"undo_prompt", "Lets it be switched back, with this text"}, undo_prompt_);
    fields.get({"seconds", "That its signal takes to rise"}, seconds_, {0, 3600});
    fields.get({"reach", "Metres from which it can be used"}, reach_, {0.1, 100});
    fields.finish();
    game.targets.interact.push_back(name_);
  }

  void start() override {
    condition_.start(game_.signals);
    std::vector<std::string> missions;
    for (const Mission& mission : game_.missions.missions()) missions.push_back(mission.name);
    if (after_) after_->choice("mission", missions);
  }

  void step() override {
    const bool ready = (!on_ || !undo_prompt_.empty()) && condition_.holds() &&
                       (!after_ || game_.missions.done(after_->string()));
    if (ready && game_.offer(name_, position_, on_ ? undo_prompt_ : prompt_, reach_)) on_ = !on_;
    signal_ = ease_signal(signal_, on_, seconds_);
  }

 private:
  Game& game_;
  std::string name_, prompt_ = "Use", undo_prompt_;
  vec3 position_;
  Condition condition_;
  std::optional<Json> after_;
  float& signal_;
  float seconds_ = 0;
  float reach_ = 1.8F;
  bool on_ = false;
};

// Turns and bobs until the player touches it. The signal of its kind counts those taken.
class Pickup : public Mechanic {
 public:
  Pickup(Game& game, Fields fields)
      : game_(game),
        puppet_(game.stage.puppet(fields.require({"object", "A movable object", "string"}))),
        home_(puppet_.transform.position),
        kind_(
            fields.require({"kind", "A task's target, and the signal that counts them", "string"}).string()),
        count_(game.signals.add(kind_)) {
    fields.finish();
    game.targets.collect.push_back(kind_);
  }

  void step() override {
    if (!puppet_.shown) return;
    const auto turn = static_cast<float>(std::fmod(1.5 * game_.time(), glm::two_pi<double>()));
    puppet_.transform.position = home_ + vec3(0, 0.06F * std::sin(turn), 0);
    puppet_.transform.rotation = glm::angleAxis(turn, vec3(0, 1, 0));
    game_.mark(kind_, home_);
    if (glm::distance(home_, game_.player.chest()) > 1.25F) return;
    puppet_.shown = false;
    ++count_;
    game_.missions.collected(kind_);
  }

 private:
  Game& game_;
  Puppet& puppet_;
  vec3 home_;
  std::string kind_;
  float& count_;
};

}  // namespace

void read_usable(Game& game, const Json& json) { game.add<Usable>(Fields(json, "usable")); }
void read_pickup(Game& game, const Json& json) { game.add<Pickup>(Fields(json, "pickup")); }

}  // namespace grotto::play
