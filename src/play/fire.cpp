#include "play/fire.h"

#include <algorithm>

#include "play/gliding.h"
#include "play/mechanics.h"
#include "play/swimming.h"

namespace grotto::play {
namespace {

constexpr float torch_reach = 5;    // metres over which its heat fades
constexpr float guttering = 0.25F;  // the share of a torch at which its flame sinks

// A brazier, a beacon, or something that burns away. Its signal runs to 1 from when it is lit.
class Fire : public Mechanic {
 public:
  Fire(Game& game, Fields fields) : game_(game), position_(game.stage.position(fields)) {
    if (fields.get({"name", "A signal that rises as it burns"}, name_)) signal_ = &game.signals.add(name_);
    if (fields.get({"prompt", "Makes it wait for a torch, with this text"}, prompt_))
      game.targets.interact.push_back(fields.require("name").string());
    if (const auto name = fields.take({"flames", "An object to show while it burns", "string"}))
      flames_ = &game.stage.puppet(*name);
    if (const auto name = fields.take({"consumes", "An object that it burns away", "string"}))
      fuel_ = &game.stage.puppet(*name);
    fields.get({"seconds", "That its signal takes to rise"}, seconds_, {0, 3600});
    fields.get({"heat", "1 is a torch's"}, heat_, {0, 100});
    fields.get({"reach", "Metres that its heat reaches"}, reach_, {0.1, 1000});
    if (const auto json = fields.take({"updraft", "Lifts a glider while it burns", "fire_updraft"}))
      read_lift(Fields(*json, "fire_updraft"));
    fields.finish();
    lit_ = prompt_.empty();
  }

  void step() override {
    Torch* torch = game_.find<Torch>();
    if (torch != nullptr) meet(*torch);
    progress_ = ease_signal(progress_, lit_, seconds_);
    if (signal_ != nullptr) *signal_ = progress_;
    if (fuel_ != nullptr) fuel_->shown = progress_ < 1;
    if (flames_ != nullptr) flames_->shown = burning();
    strength_ = burning() ? progress_ : 0;
  }

  vec3 position() const { return position_; }
  float heat_at(vec3 point) const {
    return strength_ * heat_ * std::max(1 - glm::distance(point, position_) / reach_, 0.0F);
  }

 private:
  bool burning() const { return lit_ && (fuel_ == nullptr || progress_ < 1); }

  void read_lift(Fields fields) {
    Updraft updraft{position_};
    updraft.read(fields);
    fields.finish();
    if (auto* gliding = game_.find<Gliding>()) gliding->add_updraft(updraft, &strength_);
  }

  void meet(Torch& torch) {
    constexpr float arm = 2.4F;
    if (!lit_) {
      if (torch.burning()) lit_ = game_.offer(name_, position_, prompt_, arm);
    } else if (burning() && torch.burning()) {
      if (glm::distance(position_, game_.player.chest()) < arm) torch.light();
    } else if (burning() && !game_.player.states.is("swim")) {
      // Only the fire at hand, or each one in the scene would carry a marker.
      const bool near = glm::distance(position_, game_.player.chest()) < 5 * arm;
      if (near && game_.offer("torch", position_, "Light a torch", arm)) torch.light();
    }
  }

  Game& game_;
  vec3 position_;
  std::string name_, prompt_;
  float* signal_ = nullptr;
  Puppet *flames_ = nullptr, *fuel_ = nullptr;
  float seconds_ = 0;
  float heat_ = 1;
  float reach_ = 3;
  bool lit_ = false;
  float progress_ = 0;
  float strength_ = 0;
};

}  // namespace

Torch::Torch(Game& game, const Json& json) : game_(game), fuel_(game.signals.add("torch")) {
  Fields fields(json, "torch");
  fields.get({"seconds", "That it burns for"}, seconds_, {1, 86400});
  fields.finish();
  game.targets.interact.emplace_back("torch");
}

void Torch::step() {
  if (burning()) {
    const bool wet = under_water(game_, game_.player.chest());
    fuel_ = wet ? 0 : approach(fuel_, 0, step_seconds / seconds_);
    if (!burning()) game_.announce(wet ? "The water puts your torch out" : "Your torch has burnt out");
    game_.hud.meters.push_back({"Torch", fuel_, fuel_ < guttering ? Hud::Tone::Danger : Hud::Tone::Warning});
  }
  Puppet& figure = game_.player.puppet;
  figure.lean("carry", burning(), step_seconds);
  figure.lean("blaze", fuel_ >= guttering, step_seconds);
}

Heat heat_at(const Game& game, vec3 point) {
  Heat heat;
  const auto feel = [&](vec3 source, float amount) {
    heat.amount += amount;
    heat.away += direction_of(point - source) * amount;
  };
  for (const Fire* fire : game.find_all<Fire>()) feel(fire->position(), fire->heat_at(point));
  if (const auto* torch = game.find<Torch>(); torch != nullptr && torch->burning())
    feel(game.player.chest(), std::max(1 - glm::distance(point, game.player.chest()) / torch_reach, 0.0F));
  heat.away = direction_of(heat.away);
  return heat;
}

void read_torch(Game& game, const Json& json) { game.add<Torch>(json); }
void read_fire(Game& game, const Json& json) { game.add<Fire>(Fields(json, "fire")); }

}  // namespace grotto::play
