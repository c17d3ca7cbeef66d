#include "scene/tracks.h"

#include <algorithm>
#include <cmath>

namespace grotto {
namespace {

bool blends(ParamType type) {
  return type == ParamType::Float || type == ParamType::Int || type == ParamType::Vec2 ||
         type == ParamType::Vec3 || type == ParamType::Vec4;
}

}  // namespace

Value read_setting_value(const Param& param, const Json& json, EffectSettings& settings) {
  if (param.type == ParamType::Vec3 && json.is(Json::Kind::Number)) {
    const double number = json.number(param.range.value_or(Range{}));
    if (param.name == "rotation") return {{0, number, 0, 0}};
    if (param.name == "scale") return {{number, number, number, 0}};
  }
  return settings.read(param, json);
}

Track::Track(const Json& json, EffectSettings& settings) {
  Fields fields(json, "track");
  const Json path = fields.require({"path", "The setting's dotted path", "string"});
  setting_ = &settings.table().at(path.string(), path.place());
  constexpr Range periods{0.001, 1e9};
  if (const auto loop = fields.take({"loop", "Seconds after which it repeats", "number", periods}))
    loop_ = loop->number(periods);
  fields.get_choice({"ease", "How it moves between keys"}, ease_, {"linear", "smooth", "step"});
  const Json keys = fields.require({"keys", "Each [seconds, value], in order", "any[]"});
  for (const Json& key : keys.items()) keys_.push_back(read_key(key, settings));
  if (keys_.empty()) keys.fail("expected at least one key");
  fields.finish();
}

Track::Key Track::read_key(const Json& json, EffectSettings& settings) const {
  const bool event = setting_->param().type == ParamType::Event;
  const auto parts = one_or_many(json);
  if (parts.size() != 2 && !(event && parts.size() == 1)) {
    json.fail(event ? "expected [time] or [time, position]" : "expected [time, value]");
  }
  const double time = parts[0].number();
  if (!keys_.empty() && time < keys_.back().time) json.fail("keys must be in order of time");
  if (loop_ > 0 && (time < 0 || time > loop_)) json.fail(R"(this key lies outside the track's "loop")");
  if (!event) return {time, read_setting_value(setting_->param(), parts[1], settings)};
  return {time, parts.size() == 2 ? Value{parts[1].vector(3)} : setting_->value()};
}

Value Track::last_firing(size_t passed, double loop_start) const {
  const bool fired = passed > 0 || loop_start > 0;
  const Key& key = passed > 0 ? keys_[passed - 1] : (fired ? keys_.back() : keys_.front());
  Value value = key.value;
  value.number.w = fired ? loop_start + key.time - (passed > 0 ? 0 : loop_) : never;
  return value;
}

Value Track::at(double time) const {
  const double loop_start = loop_ > 0 && time > 0 ? std::floor(time / loop_) * loop_ : 0;
  time -= loop_start;
  const size_t passed = std::ranges::upper_bound(keys_, time, {}, &Key::time) - keys_.begin();
  const ParamType type = setting_->param().type;
  if (type == ParamType::Event) return last_firing(passed, loop_start);
  if (passed == 0) return keys_.front().value;
  const Key& before = keys_[passed - 1];
  if (passed == keys_.size() || ease_ == Ease::Step || !blends(type)) return before.value;
  const Key& after = keys_[passed];
  double share = (time - before.time) / (after.time - before.time);
  if (ease_ == Ease::Smooth) share = glm::smoothstep(0.0, 1.0, share);
  const glm::dvec4 number = before.value.number + (after.value.number - before.value.number) * share;
  return {type == ParamType::Int ? glm::round(number) : number};
}

}  // namespace grotto
