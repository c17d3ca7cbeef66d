#pragma once

#include "scene/world.h"

namespace grotto {

using NamedCameras = std::vector<std::pair<std::string, Camera>>;

// With none given, one that frames `bounds`.
NamedCameras read_cameras(const std::vector<Json>& cameras, const Bounds& bounds);

// A smooth loop through named cameras.
class Tour {
 public:
  Tour() = default;
  Tour(const std::vector<Json>& stops, const NamedCameras& cameras);

  double length() const { return length_; }
  // Only for a tour that has a length.
  Camera at(double time) const;

 private:
  struct Stop {
    Camera camera;
    float seconds = 0;  // to the next stop
  };

  void pace_untimed_stops();

  std::vector<Stop> stops_;
  double length_ = 0;
};

}  // namespace grotto
