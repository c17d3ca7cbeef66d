#pragma once

#include <optional>

#include "scene/world.h"

namespace grotto::ui {

// From the scene to the interface's units.
class Lens {
 public:
  explicit Lens(const Camera& camera);

  // Right, up and ahead of the camera, in metres.
  vec3 view(vec3 point) const { return (point - camera_.position) * axes_; }
  // Nothing when the point is behind the camera.
  std::optional<vec2> on_screen(vec3 point) const;
  // Over the picture and under the panels, cut off at the camera.
  void draw_line(vec3 from, vec3 to, unsigned tint, float width) const;

 private:
  vec2 projected(vec3 seen) const;

  Camera camera_;
  glm::mat3 axes_;
};

}  // namespace grotto::ui
