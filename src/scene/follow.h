#pragma once

#include <map>

#include "scene/spline.h"

namespace grotto {

constexpr int max_followers = 10000;

// How much of each stance a creature takes, from 0 to 1. An oscillation's "when" and "unless" name them.
using Stances = std::map<std::string, float>;

// How far along its way something is, which is what drives a gait.
struct Progress {
  double travelled = 0;
  double strides = 0;
  float effort = 0;  // 0 at rest, 1 under way
  vec3 velocity{0};
  const Stances* stances = nullptr;  // only a puppet has them
};

// An object's "follow".
struct Follow {
  Json spline;
  float speed = 1;
  float offset = 0;  // metres along the spline at time 0
  float stride = 1;
  float surge = 0;
  float bank = 0;
  bool upright = false;
  float go_seconds = 1;
  float rest_seconds = 0;
  int count = 1;
  std::optional<vec3> spread;

  // `stride` applies unless the JSON gives one.
  static Follow read(const Json& json, float stride);
};

// One of the things that travel by a Follow.
class Follower {
 public:
  Follower(Follow follow, std::shared_ptr<const PointSet> spline, int member, uint32_t seed);

  // +Z points along the spline.
  Transform at(double time, Progress& progress) const;

 private:
  Progress progress_at(double time, float& speed) const;

  Follow follow_;
  std::shared_ptr<const PointSet> spline_;
  vec3 aside_{0};  // its place in a school
  float phase_ = 0;
};

}  // namespace grotto
