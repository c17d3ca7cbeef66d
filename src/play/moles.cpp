#include <deque>

#include "play/fire.h"
#include "play/mechanics.h"

namespace grotto::play {
namespace {

constexpr float elbow_room = 1.5F;  // metres; a player nearer than this crowds a mole
constexpr float frightening_heat = 0.2F;
constexpr float digging_reach = 2.2F;  // from the middle of the soft wall's foot
constexpr float digging_seconds = 7;   // for one mole alone
constexpr float waking_distance = 20;

// A wall soft enough to dig. Its signal is how much of it is gone.
struct SoftWall {
  Puppet& puppet;
  Transform whole;
  float& dug;
  Puppet* dust = nullptr;
};

class Mole {
 public:
  enum class State { Potter, Rear, Lunge, Retreat, Flee, Dig, Escape };

  Mole(Game& game, Puppet& puppet, SoftWall* wall, uint32_t seed)
      : game_(game),
        puppet_(puppet),
        wall_(wall),
        home_(puppet.transform.position),
        goal_(home_),
        random_(seed) {
    body_ = {.position = home_,
             .heading = heading_of(puppet.transform.rotation * vec3(0, 0, 1)),
             .radius = 0.45F,
             .height = 0.9F,
             .step_height = 0.2F};
    states_.add(State::Potter, {.update = [this] { potter(); }});
    states_.add(State::Rear, {.update = [this] { rear(); }});
    states_.add(State::Lunge, {.update = [this] { lunge(); }});
    states_.add(State::Retreat, {.update = [this] { retreat(); }});
    states_.add(State::Flee, {.update = [this] { flee(); }});
    states_.add(State::Dig, {.update = [this] { dig(); }});
    states_.add(State::Escape, {.update = [this] { escape(); }});
  }
  Mole(const Mole&) = delete;
  Mole& operator=(const Mole&) = delete;

  void step() {
    if (!puppet_.shown || glm::length(to_player()) > waking_distance) return;
    heat_ = heat_at(game_, body_.position);
    if (heat_.amount > frightening_heat && states_.current() < State::Flee) states_.go(State::Flee);
    states_.update(step_seconds);
    if (!states_.is(State::Escape)) {
      body_.velocity.y -= gravity * step_seconds;
      body_.move(game_.collisions);
    }
    puppet_.transform = {body_.position, body_.transform().rotation, puppet_.transform.scale};
    puppet_.walk(level(body_.velocity), step_seconds, 0.5F);
    puppet_.lean("attack", states_.is(State::Rear) || states_.is(State::Lunge), step_seconds);
    puppet_.lean("dig", states_.is(State::Dig) || states_.is(State::Escape), step_seconds);
    puppet_.gaze = game_.player.chest();
    game_.attract(body_.position);
  }

  bool digging() const { return states_.is(State::Dig); }
  Body& body() { return body_; }

 private:
  vec3 to_player() const { return game_.player.position() - body_.position; }
  vec3 to_wall() const { return level(wall_->whole.position - body_.position); }

  void scurry(vec3 way, float speed) {
    const vec3 velocity =
        approach(level(body_.velocity), direction_of(level(way)) * speed, 14 * step_seconds);
    body_.velocity = {velocity.x, body_.velocity.y, velocity.z};
    body_.face(way, 9);
  }

  void potter() {
    if (random_.unit() < step_seconds / 2.5F)
      goal_ = home_ + vec3(random_.between(-1.2F, 1.2F), 0, random_.between(-1.2F, 1.2F));
    const vec3 way = level(goal_ - body_.position);
    scurry(way, glm::length(way) > 0.2F ? 0.7F : 0);
    if (glm::length(to_player()) < elbow_room && !game_.player.hidden) states_.go(State::Rear);
  }

  // The warning, which leaves time to step back.
  void rear() {
    scurry(to_player(), 0);
    if (states_.seconds() > 0.55F)
      states_.go(glm::length(to_player()) < 1.5F * elbow_room ? State::Lunge : State::Potter);
  }

  void lunge() {
    scurry(to_player(), 5);
    const bool reached = glm::length(to_player()) < 0.9F;
    if (reached) game_.player.hurt(body_.position, 0.25F);
    if (reached || states_.seconds() > 0.7F) states_.go(State::Retreat);
  }

  void retreat() {
    scurry(-to_player(), 1.5F);
    if (states_.seconds() > 0.8F) states_.go(State::Potter);
  }

  void flee() {
    // It leans toward the soft wall, so that herding takes no great skill.
    scurry(direction_of(level(heat_.away)) + (wall_ != nullptr ? 0.8F * direction_of(to_wall()) : vec3(0)),
           2.6F);
    if (wall_ != nullptr && glm::length(to_wall()) < digging_reach && (body_.wall || wall_->dug > 0)) {
      states_.go(State::Dig);
    } else if (heat_.amount < frightening_heat / 2) {
      home_ = goal_ = body_.position;
      states_.go(State::Potter);
    }
  }

  void dig() {
    scurry(to_wall(), 0.5F);
    wall_->dug = approach(wall_->dug, 1, step_seconds / digging_seconds);
    if (wall_->dug == 1) states_.go(State::Escape);
  }

  // On through the gap, and down into the floor.
  void escape() {
    body_.position += (1.6F * body_.forward() - vec3(0, 0.6F * states_.seconds(), 0)) * step_seconds;
    puppet_.shown = states_.seconds() < 2;
  }

  Game& game_;
  Puppet& puppet_;
  SoftWall* wall_;
  vec3 home_, goal_;
  Random random_;
  Body body_;
  Heat heat_;
  StateMachine<State> states_{State::Potter};
};

class Den : public Mechanic {
 public:
  Den(Game& game, Fields fields) {
    if (const auto name = fields.take({"wall", "An object that they dig away when cornered", "string"})) {
      Puppet& puppet = game.stage.puppet(*name);
      wall_.emplace(SoftWall{puppet, puppet.transform, game.signals.add(name->string())});
      if (const auto dust = fields.take({"dust", "An object to show while they dig", "string"}))
        wall_->dust = &game.stage.puppet(*dust);
    }
    for (const Json& name : one_or_many(fields.require({"objects", "The moles: movable objects", "string+"})))
      moles_.emplace_back(game, game.stage.puppet(name), wall_ ? &*wall_ : nullptr, moles_.size());
    fields.finish();
  }

  void step() override {
    bool digging = false;
    for (Mole& mole : moles_) {
      mole.step();
      digging |= mole.digging();
      for (Mole& other : moles_) make_room(mole.body(), other.body());
    }
    if (!wall_) return;
    wall_->puppet.transform.scale.y = wall_->whole.scale.y * (1 - 0.9F * wall_->dug);
    wall_->puppet.shown = wall_->dug < 1;
    if (wall_->dust != nullptr) wall_->dust->shown = digging;
  }

 private:
  static void make_room(Body& body, const Body& other) {
    const vec3 apart = level(body.position - other.position);
    if (glm::length(apart) < 2.2F * body.radius) body.position += direction_of(apart) * step_seconds;
  }

  std::optional<SoftWall> wall_;
  std::deque<Mole> moles_;
};

}  // namespace

void read_moles(Game& game, const Json& json) { game.add<Den>(Fields(json, "moles")); }

}  // namespace grotto::play
