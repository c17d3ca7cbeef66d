#include "scene/gait.h"

#include <algorithm>
#include <cmath>

namespace grotto {
namespace {

constexpr size_t max_oscillations = 64;

Oscillation read_oscillation(const Json& json) {
  Fields fields(json, "oscillation");
  Oscillation swing;
  fields.get({"rotate", "Degrees at the wave's peak"}, swing.rotate);
  fields.get({"move", "Metres at the wave's peak"}, swing.move);
  fields.get_size({"grow", "Scale added at the wave's peak"}, swing.grow);
  fields.get({"rate", "Cycles a stride, or a second"}, swing.rate, {0, 1000});
  fields.get({"phase", "Cycles of delay"}, swing.phase);
  fields.get_choice({"wave", "The shape of one cycle"}, swing.wave, {"sine", "kick", "hop", "pulse", "hold"});
  fields.get_choice({"drive", "Acts while it travels, always, or while it rests"}, swing.drive,
                    {"stride", "time", "rest"});
  fields.get({"when", "Acts only in these stances, which play gives"}, swing.when);
  fields.get({"unless", "Does not act in these stances"}, swing.unless);
  fields.finish();
  return swing;
}

float wave_at(Oscillation::Wave wave, float cycle) {
  switch (wave) {
    case Oscillation::Wave::Sine:
      return std::sin(glm::two_pi<float>() * cycle);
    case Oscillation::Wave::Kick:
      return glm::smoothstep(0.0F, 0.2F, cycle) - glm::smoothstep(0.35F, 1.0F, cycle);
    case Oscillation::Wave::Hop:
      return std::max(std::sin(glm::two_pi<float>() * cycle), 0.0F);
    case Oscillation::Wave::Pulse:
      return glm::smoothstep(0.0F, 0.04F, cycle) - glm::smoothstep(0.04F, 0.1F, cycle);
    default:
      return 1;
  }
}

float weight_of(const std::vector<std::string>& names, const Stances* stances) {
  if (stances == nullptr) return 0;
  float sum = 0;
  for (const std::string& name : names) {
    if (const auto found = stances->find(name); found != stances->end()) sum += found->second;
  }
  return std::min(sum, 1.0F);
}

float amount_of(const Oscillation& swing, double time, const Progress& progress) {
  const float weight = (swing.when.empty() ? 1 : weight_of(swing.when, progress.stances)) *
                       (1 - weight_of(swing.unless, progress.stances));
  if (weight == 0) return 0;
  const bool striding = swing.drive == Oscillation::Drive::Stride;
  const double cycles = (striding ? progress.strides : time) * swing.rate - swing.phase;
  const float wave = weight * wave_at(swing.wave, static_cast<float>(glm::fract(cycles)));
  if (swing.drive == Oscillation::Drive::Time) return wave;
  return wave * (striding ? progress.effort : 1 - progress.effort);
}

vec3 degrees_toward(vec3 direction, float limit) {
  const float yaw = glm::degrees(std::atan2(direction.x, direction.z));
  const float pitch = -glm::degrees(std::atan2(direction.y, std::hypot(direction.x, direction.z)));
  // Interest fades as the target passes behind, or the head would snap from one shoulder to the other.
  const float interest = 1 - glm::smoothstep(120.0F, 180.0F, std::abs(yaw));
  return glm::clamp(vec3(pitch, yaw, 0), -limit, limit) * interest;
}

}  // namespace

Joint Joint::read(Fields& fields, vec3 default_pivot) {
  Joint joint{default_pivot};
  fields.get({"pivot", "The point that it turns about"}, joint.pivot);
  fields.get({"gaze", "The most degrees that it turns to look"}, joint.gaze_limit, {0, 180});
  for (const Json& json : one_or_many(fields.take({"motion", "Oscillations, which add up", "oscillation+"})))
    joint.motion.push_back(read_oscillation(json));
  fields.json().check_limit(joint.motion.size(), max_oscillations, "oscillations");
  return joint;
}

Joint Joint::mirrored(float delay) const {
  Joint other = *this;
  other.pivot.x *= -1;
  for (Oscillation& swing : other.motion) {
    swing.rotate *= vec3(1, -1, -1);
    swing.move.x *= -1;
    if (swing.drive == Oscillation::Drive::Stride) swing.phase += delay;
  }
  return other;
}

Transform Joint::at(double time, const Progress& progress, const Transform& parent, vec3 gaze) const {
  Transform moved{pivot};
  vec3 degrees(0);
  for (const Oscillation& swing : motion) {
    const float amount = amount_of(swing, time, progress);
    degrees += swing.rotate * amount;
    moved.position += swing.move * amount;
    moved.scale += swing.grow * amount;
  }
  if (gaze_limit > 0) {
    const vec3 direction = conjugate(parent.rotation) * (gaze - parent * pivot);
    degrees += degrees_toward(direction * glm::sign(parent.scale), gaze_limit);
  }
  moved.rotation = rotation_from_degrees(degrees);
  moved.position = moved * -pivot;
  return moved;
}

}  // namespace grotto
