#include <algorithm>
#include <utility>

#include "play/mechanics.h"

namespace grotto::play {
namespace {

struct Drive {
  Json name;
  const float* signal = nullptr;
  vec2 between{0, 1};
  std::optional<Value> from;
  Value to = Value::of(1);
  float last = 0;
  bool rising = false;
};

bool blends(ParamType type) {
  return type == ParamType::Float || type == ParamType::Vec2 || type == ParamType::Vec3 ||
         type == ParamType::Vec4;
}

// Turns signals into settings. Each drive of a setting starts from what the one before it left.
class Drives : public Mechanic {
 public:
  explicit Drives(Game& game) : game_(game) {}

  void read(Fields fields) {
    Drive drive{fields.require({"signal", "The signal that it follows", "string"})};
    const Setting& setting =
        game_.stage.setting(fields.require({"path", "The setting that it changes", "string"}));
    if (const auto from = fields.take({"from", "The setting's value at first"}))
      drive.from = setting.param().read(*from);
    if (const auto to = fields.take({"to", "The setting's value at the end"}))
      drive.to = setting.param().read(*to);
    fields.get({"between", "The signal's values at first and at the end"}, drive.between);
    if (drive.between.x == drive.between.y) fields.require("between").fail("expected two different numbers");
    fields.finish();
    drives_[&setting].push_back(std::move(drive));
  }

  void start() override {
    for (auto& [setting, drives] : drives_) {
      for (Drive& drive : drives) drive.signal = &game_.signals.at(drive.name);
    }
  }

  void step() override {
    for (auto& [setting, drives] : drives_) {
      if (setting->param().type == ParamType::Event) {
        for (Drive& drive : drives) fire(*setting, drive);
      } else {
        game_.stage.set(*setting, value_of(*setting, drives));
      }
    }
  }

 private:
  static Value value_of(const Setting& setting, const std::vector<Drive>& drives) {
    Value value = setting.from(Source::Scene).value_or(setting.param().initial);
    for (const Drive& drive : drives) {
      const double share =
          std::clamp((*drive.signal - drive.between.x) / (drive.between.y - drive.between.x), 0.0F, 1.0F);
      if (drive.from) value = *drive.from;
      if (blends(setting.param().type)) {
        value.number = glm::mix(value.number, drive.to.number, share);
      } else if (share > 0.5) {
        value = drive.to;
      }
    }
    return value;
  }

  // Once each time that the signal begins to rise.
  void fire(const Setting& event, Drive& drive) {
    const bool rising = *drive.signal > drive.last;
    drive.last = *drive.signal;
    if (!std::exchange(drive.rising, rising) && rising)
      game_.stage.set(event, {{glm::dvec3(game_.player.position()), game_.time()}});
    if (game_.steps() == 0) game_.stage.set(event, event.param().initial);  // which ends its track
  }

  Game& game_;
  std::map<const Setting*, std::vector<Drive>> drives_;
};

}  // namespace

void read_drive(Game& game, const Json& json) {
  Drives* drives = game.find<Drives>();
  (drives != nullptr ? *drives : game.add<Drives>()).read(Fields(json, "drive"));
}

}  // namespace grotto::play
