#include "scene/cameras.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "scene/spline.h"

namespace grotto {
namespace {

constexpr Range fov_range{1, 170};

Camera read_camera(const Json& json) {
  Fields fields(json, "camera");
  Camera camera;
  fields.get({"position", "Where it is"}, camera.position);
  fields.get({"target", "The point that it looks at"}, camera.target);
  fields.get({"fov", "Vertical field of view, in degrees"}, camera.fov, fov_range);
  fields.get({"near", "The nearest distance drawn"}, camera.near, {0.001, 1000});
  fields.finish();
  if (camera.position == camera.target) json.fail("a camera's position and target must differ");
  return camera;
}

Camera framing(const Bounds& bounds) {
  Camera camera;
  if (bounds.empty()) return camera;
  const float radius = std::max(length(bounds.size()) / 2, 0.01F);
  camera.target = bounds.center();
  camera.position =
      camera.target + normalize(vec3(0.5, 0.4, 1)) * radius / std::sin(glm::radians(camera.fov / 2));
  camera.near = std::min(camera.near, radius / 4);
  return camera;
}

}  // namespace

NamedCameras read_cameras(const std::vector<Json>& cameras, const Bounds& bounds) {
  NamedCameras named;
  std::set<std::string> seen;
  for (const Json& json : cameras) {
    if (seen.insert(json.key()).second) named.emplace_back(json.key(), read_camera(json));
  }
  if (named.empty()) named.emplace_back("overview", framing(bounds));
  return named;
}

Tour::Tour(const std::vector<Json>& stops, const NamedCameras& cameras) {
  const auto names = keys_of(cameras);
  for (const Json& json : stops) {
    const auto parts = one_or_many(json);
    if (parts.empty() || parts.size() > 2) json.fail("expected a camera's name, or [name, seconds]");
    stops_.push_back({cameras[parts[0].choice("camera", names)].second,
                      parts.size() == 2 ? static_cast<float>(parts[1].number({0.01, 1e6})) : 0});
  }
  pace_untimed_stops();
  for (const Stop& stop : stops_) length_ += stop.seconds;
}

void Tour::pace_untimed_stops() {
  constexpr float mean_seconds = 8;
  const auto leg = [&](size_t i) {
    return std::max(distance(stops_[i].camera.position, stops_[(i + 1) % stops_.size()].camera.position),
                    0.5F);
  };
  float total = 0;
  for (size_t i = 0; i < stops_.size(); ++i) total += leg(i);
  for (size_t i = 0; i < stops_.size(); ++i) {
    if (stops_[i].seconds == 0)
      stops_[i].seconds = mean_seconds * static_cast<float>(stops_.size()) * leg(i) / total;
  }
}

Camera Tour::at(double time) const {
  time = glm::mod(time, length_);
  size_t leg = 0;
  while (leg + 1 < stops_.size() && time >= stops_[leg].seconds) time -= stops_[leg++].seconds;
  const auto stop = [&](size_t i) -> const Stop& {
    return stops_[(leg + stops_.size() + i - 1) % stops_.size()];
  };
  const vec3 spans(stop(0).seconds, stop(1).seconds, stop(2).seconds);
  const auto blend = [&](auto Camera::*member) {
    return catmull_rom(std::array{stop(0).camera.*member, stop(1).camera.*member, stop(2).camera.*member,
                                  stop(3).camera.*member},
                       spans, static_cast<float>(time) / spans[1]);
  };
  return {blend(&Camera::position), blend(&Camera::target),
          static_cast<float>(std::clamp<double>(blend(&Camera::fov), fov_range.min, fov_range.max)),
          std::min(stop(1).camera.near, stop(2).camera.near)};
}

}  // namespace grotto
