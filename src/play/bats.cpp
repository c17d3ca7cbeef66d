#include "play/fire.h"
#include "play/mechanics.h"

namespace grotto::play {
namespace {

constexpr float scattering_heat = 1.2F;  // more than any torch gives
constexpr float scattering_seconds = 3;

// Bats that wheel about a point, and mob a glider that comes near. Its signal is 1 once they have scattered.
class Swarm : public Mechanic {
 public:
  enum class State { Wheel, Mob, Regroup, Scatter, Gone };

  Swarm(Game& game, Fields fields)
      : game_(game), home_(game.stage.position(fields, "Where they swarm: a point or an object's name")) {
    if (const auto name = fields.take({"name", "A signal that rises when they scatter", "string"}))
      scattered_ = &game.signals.add(name->string());
    fields.get({"radius", "Of the swarm"}, radius_, {0.5, 100});
    for (const Json& name :
         one_or_many(fields.require({"objects", "The bats: movable objects", "string+"}))) {
      bats_.push_back({&game.stage.puppet(name)});
      bats_.back().puppet->transform.position = place_in_wheel(bats_.size() - 1);
    }
    fields.finish();
    states_.add(State::Wheel, {.update = [this] { wheel(); }});
    states_.add(State::Mob, {.update = [this] { mob(); }});
    states_.add(State::Regroup, {.update = [this] { wheel(); }});
    states_.add(State::Scatter, {.update = [this] { scatter(); }});
  }

  void step() override {
    if (states_.current() < State::Scatter && heat_at(game_, home_).amount > scattering_heat)
      states_.go(State::Scatter);
    states_.update(step_seconds);
  }

 private:
  struct Bat {
    Puppet* puppet = nullptr;
    vec3 velocity{0};
  };

  vec3 place_in_wheel(size_t index) const {
    Random random(index);
    const auto turn = static_cast<float>(
        std::fmod(game_.time() * random.between(2.4F, 3.4F) / radius_ + 2.4 * index, glm::two_pi<double>()));
    const float out = radius_ * random.between(0.5F, 1);
    return home_ + vec3(out * std::sin(turn), 0.4F * radius_ * std::sin(2 * turn + random.between(0, 6)),
                        out * std::cos(turn));
  }

  static void fly(Bat& bat, vec3 goal, float speed) {
    Transform& transform = bat.puppet->transform;
    const vec3 wanted = approach(vec3(0), 4.0F * (goal - transform.position), speed);
    bat.velocity = approach(bat.velocity, wanted, 22 * step_seconds);
    transform.position += bat.velocity * step_seconds;
    // Nose up and banked, since level wings are only a line from the side.
    const quat heading = rotation_from_degrees({-25, glm::degrees(heading_of(bat.velocity)), -25});
    transform.rotation = glm::slerp(transform.rotation, heading, 0.2F);
  }

  bool glider_near() const {
    return game_.player.states.is("glide") && glm::distance(game_.player.chest(), home_) < radius_ + 1;
  }

  void wheel() {
    for (size_t i = 0; i < bats_.size(); ++i) fly(bats_[i], place_in_wheel(i), 5);
    game_.attract(home_, 10);
    if (states_.is(State::Regroup) && states_.seconds() > 0.8F) states_.go(State::Wheel);
    if (states_.is(State::Wheel) && glider_near()) states_.go(State::Mob);
  }

  void mob() {
    Player& player = game_.player;
    for (Bat& bat : bats_) {
      fly(bat, player.chest(), 8);
      if (!states_.is(State::Mob) || glm::distance(bat.puppet->transform.position, player.chest()) > 0.8F)
        continue;
      player.knock(direction_of(level(player.chest() - home_) + 0.2F * level(bat.velocity)) * 5.5F -
                   vec3(0, 1, 0));
      states_.go(State::Regroup);
    }
    if (states_.is(State::Mob) && !glider_near()) states_.go(State::Wheel);
  }

  void scatter() {
    if (scattered_ != nullptr) *scattered_ = 1;
    const bool gone = states_.seconds() > scattering_seconds;
    for (Bat& bat : bats_) {
      const vec3 position = bat.puppet->transform.position;
      fly(bat, position + 3.0F * direction_of(level(position - home_)) + vec3(0, 2, 0), 7);
      bat.puppet->shown = !gone;
    }
    if (gone) states_.go(State::Gone);
  }

  Game& game_;
  vec3 home_;
  float radius_ = 2.5F;
  float* scattered_ = nullptr;
  std::vector<Bat> bats_;
  StateMachine<State> states_{State::Wheel};
};

}  // namespace

void read_bats(Game& game, const Json& json) { game.add<Swarm>(Fields(json, "bats")); }

}  // namespace grotto::play
