#include "play/mechanics.h"
#include "play/swimming.h"

namespace grotto::play {
namespace {

// Lies in a hole, where the scene put its head, and strikes at a swimmer in front of it.
class Eel : public Mechanic {
 public:
  enum class State { Lurk, Warn, Strike, Withdraw };

  Eel(Game& game, Fields fields)
      : game_(game),
        puppet_(game.stage.puppet(fields.require({"object", "The eel: a movable object", "string"}))),
        hole_(puppet_.transform),
        outward_(hole_.rotation * vec3(0, 0, 1)),
        aim_(outward_) {
    fields.get({"reach", "Metres that it strikes over"}, reach_, {0.5, 20});
    fields.finish();
    states_.add(State::Lurk, {.update = [this] { lurk(); }});
    states_.add(State::Warn, {.update = [this] { warn(); }});
    states_.add(State::Strike, {.update = [this] { strike(); }});
    states_.add(State::Withdraw, {.update = [this] { withdraw(); }});
  }

  void step() override {
    states_.update(step_seconds);
    puppet_.transform.position = hole_.position + aim_ * out_;
    puppet_.transform.rotation = quat(outward_, aim_) * hole_.rotation;
    puppet_.lean("attack", states_.is(State::Warn) || states_.is(State::Strike), step_seconds);
  }

 private:
  vec3 to_prey() const { return game_.player.chest() - hole_.position; }
  bool prey_near() const {
    return game_.player.states.is("swim") && under_water(game_, hole_.position) &&
           glm::length(to_prey()) < reach_ + 0.6F && glm::dot(direction_of(to_prey()), outward_) > 0.1F;
  }

  void lurk() {
    out_ = approach(out_, 0, step_seconds);
    aim_ = direction_of(glm::mix(aim_, outward_, 0.05F));
    if (prey_near()) states_.go(State::Warn);
  }

  // It takes aim with its jaws open. The aim then holds, so a swimmer can dodge.
  void warn() {
    out_ = approach(out_, 0.5F, 2 * step_seconds);
    aim_ = direction_of(glm::mix(aim_, direction_of(to_prey()), 0.2F));
    game_.attract(puppet_.transform.position);
    if (states_.seconds() > 0.6F) states_.go(prey_near() ? State::Strike : State::Lurk);
  }

  void strike() {
    out_ = approach(out_, reach_, 11 * step_seconds);
    const bool bites = glm::distance(hole_.position + aim_ * out_, game_.player.chest()) < 0.7F;
    if (bites) game_.player.hurt(hole_.position, 0.3F);
    if (bites || out_ == reach_) states_.go(State::Withdraw);
  }

  void withdraw() {
    out_ = approach(out_, 0, 1.2F * states_.seconds() * step_seconds);
    if (states_.seconds() > 2.5F) states_.go(State::Lurk);
  }

  Game& game_;
  Puppet& puppet_;
  Transform hole_;
  vec3 outward_, aim_;
  float reach_ = 2.2F;
  float out_ = 0;  // metres
  StateMachine<State> states_{State::Lurk};
};

}  // namespace

void read_eel(Game& game, const Json& json) { game.add<Eel>(Fields(json, "eel")); }

}  // namespace grotto::play
