#include "play/gadget.h"

#include <algorithm>
#include <cmath>

namespace grotto::play {
namespace {

std::string name_of(Action action) { return std::string(action_names[static_cast<size_t>(action)]); }

}  // namespace

Gadget::Gadget(Game& game, Action action, std::string label)
    : game_(game),
      signal_(game.signals.add(name_of(action))),
      action_(action),
      name_(name_of(action)),
      label_(std::move(label)),
      inhibited_(game.signals.add("inhibited")) {
  game.targets.interact.push_back(name_);
}

void Gadget::finish_reading(Fields& fields) {
  fields.get({"range", "Metres that it reaches"}, range_, {0.1, 1000});
  fields.get({"seconds", "That it acts for"}, seconds_, {0.1, 1e5});
  fields.get({"recharge", "Seconds between uses"}, recharge_, {0.01, 3600});
  fields.finish();
}

Guard* Gadget::aimed_at(vec3 from, vec3 direction, float degrees) const {
  Guard* best = nullptr;
  float best_aim = std::cos(glm::radians(degrees));
  for (Guard* guard : guards_) {
    const float aim = dot(direction_of(guard->chest() - from), direction);
    if (aim < best_aim || distance(guard->chest(), from) > range_) continue;
    if (game_.collisions.ray(from, guard->chest(), layer::opaque)) continue;
    best = guard;
    best_aim = aim;
  }
  return best;
}

void Gadget::step() {
  age_ += step_seconds;
  if (game_.pressed(action_)) {
    if (inhibited_ > 0) {
      tell("Your powers are blocked");
    } else if (age_ >= recharge_ && use()) {
      age_ = 0;
    }
  }
  update();
  game_.hud.abilities.push_back({name_, label_, inhibited_ > 0 ? 0 : std::min(age_ / recharge_, 1.0F)});
}

}  // namespace grotto::play
