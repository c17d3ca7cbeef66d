#include "scene/puppet.h"

#include <algorithm>

namespace grotto {
namespace {

constexpr float easing_seconds = 0.2F;
constexpr float leap = 2;  // metres in one step; more than this is a cut

float ease(float from, float to, float seconds) {
  return from + std::clamp(to - from, -seconds / easing_seconds, seconds / easing_seconds);
}

}  // namespace

void Puppet::walk(vec3 velocity, float seconds, float full_speed) {
  const float speed = glm::length(velocity);
  progress.velocity = velocity;
  progress.strides += speed * seconds / stride;
  progress.effort = ease(progress.effort, std::min(speed / full_speed, 1.0F), seconds);
}

void Puppet::lean(const std::string& stance, bool in, float seconds) {
  float& weight = stances[stance];
  weight = ease(weight, in ? 1 : 0, seconds);
}

void Puppet::blend(const Puppet& before, float share, Puppet& between) const {
  between = *this;
  if (!before.shown || glm::distance(before.transform.position, transform.position) > leap) return;
  between.transform = {glm::mix(before.transform.position, transform.position, share),
                       glm::slerp(before.transform.rotation, transform.rotation, share),
                       glm::mix(before.transform.scale, transform.scale, share)};
  between.progress.strides = glm::mix(before.progress.strides, progress.strides, double{share});
}

}  // namespace grotto
