#include "scene/follow.h"

#include <algorithm>
#include <cmath>

namespace grotto {
namespace {

constexpr double turn = glm::two_pi<double>();

struct Effort {
  double seconds = 0;  // of travel at full speed so far
  double now = 1;
};

// Speed rises, holds, falls and rests: a trapezoid, whose area is the time travelled.
Effort effort_at(double time, double go, double rest) {
  if (rest == 0) return {time, 1};
  const double ramp = std::min(0.5, go / 2);
  const double rounds = std::floor(time / (go + rest));
  const double into = std::min(time - rounds * (go + rest), go);
  const double rising = std::min(into, ramp);
  const double falling = std::max(into - (go - ramp), 0.0);
  return {rounds * (go - ramp) + into - rising + (rising * rising - falling * falling) / (2 * ramp),
          (rising - falling) / ramp};
}

}  // namespace

Follow Follow::read(const Json& json, float stride) {
  Follow follow{.spline = json, .stride = stride};
  if (json.is(Json::Kind::String)) return follow;
  Fields fields(json, "follow");
  follow.spline = fields.require({"spline", "The spline's name", "string"});
  fields.get({"speed", "Metres a second; negative goes the other way"}, follow.speed, {-1e4, 1e4});
  fields.get({"offset", "Metres along at time 0"}, follow.offset);
  fields.get({"stride", "Metres to one cycle of the gait"}, follow.stride, {0.001, 1e4});
  fields.get({"surge", "How much it speeds up after each kick"}, follow.surge, {0, 1});
  fields.get({"bank", "The most degrees that it leans into a bend"}, follow.bank, {-90, 90});
  fields.get({"upright", "Stays level on slopes"}, follow.upright);
  fields.get({"count", "Copies, spaced evenly along the spline"}, follow.count, {1, max_followers});
  if (vec3 spread; fields.get_size({"spread", "Keeps the copies this close, as a school"}, spread, {0, 1e4}))
    follow.spread = spread;
  if (const auto pauses = fields.take({"pauses", "Makes it stop now and then", "pauses"})) {
    Fields timing(*pauses, "pauses");
    follow.go_seconds = timing.require_number({"every", "Seconds moving"}, {0.01, 1e6});
    follow.rest_seconds = timing.require_number({"for", "Seconds still"}, {0, 1e6});
    timing.finish();
  }
  fields.finish();
  return follow;
}

Follower::Follower(Follow follow, std::shared_ptr<const PointSet> spline, int member, uint32_t seed)
    : follow_(std::move(follow)), spline_(std::move(spline)) {
  Random random(seed);
  if (follow_.count > 1) phase_ = random.unit();
  if (follow_.spread) {
    for (int axis = 0; axis < 3; ++axis) aside_[axis] = (*follow_.spread)[axis] * random.between(-1, 1);
  } else {
    aside_.z = spline_->length * static_cast<float>(member) / static_cast<float>(follow_.count);
  }
}

Progress Follower::progress_at(double time, float& speed) const {
  const Effort effort = effort_at(time, follow_.go_seconds, follow_.rest_seconds);
  const double steady = effort.seconds * std::abs(follow_.speed);
  const double strides = steady / follow_.stride + phase_;
  // Fastest a quarter of the way through a stride, just after the kick.
  const double angle = turn * glm::fract(strides - 0.25);
  speed = static_cast<float>(std::abs(follow_.speed) * effort.now * (1 + follow_.surge * std::cos(angle)));
  return {steady + follow_.stride * follow_.surge * (std::sin(angle) + 1) / turn, strides,
          follow_.speed == 0 ? 0 : static_cast<float>(effort.now)};
}

Transform Follower::at(double time, Progress& progress) const {
  float speed = 0;
  progress = progress_at(time, speed);
  const float way = follow_.speed < 0 ? -1 : 1;
  const double distance =
      glm::mod<double>(follow_.offset + aside_.z + way * progress.travelled, spline_->length);
  const vec3 forward = way * direction_along(*spline_, distance);
  progress.velocity = forward * speed;

  constexpr float reach = 0.25F;
  const float bend = cross(direction_along(*spline_, distance - way * reach),
                           direction_along(*spline_, distance + way * reach))
                         .y /
                     (2 * reach);
  const vec3 degrees(follow_.upright ? 0 : -glm::degrees(std::asin(std::clamp(forward.y, -1.0F, 1.0F))),
                     glm::degrees(std::atan2(forward.x, forward.z)), -follow_.bank * std::tanh(bend));
  const vec3 aside = rotation_from_degrees({0, degrees.y, 0}) * vec3(aside_.x, aside_.y, 0);
  return {point_along(*spline_, distance) + aside, rotation_from_degrees(degrees)};
}

}  // namespace grotto
