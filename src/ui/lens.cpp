#include "ui/lens.h"

#include <cmath>
#include <utility>

#include "ui/widgets.h"

namespace grotto::ui {

Lens::Lens(const Camera& camera) : camera_(camera) {
  const vec3 ahead = glm::normalize(camera.target - camera.position);
  const vec3 level = glm::cross(ahead, vec3(0, 1, 0));
  const vec3 right = glm::length(level) > 1e-6F ? glm::normalize(level) : vec3(1, 0, 0);
  axes_ = glm::mat3(right, glm::cross(right, ahead), ahead);
}

vec2 Lens::projected(vec3 seen) const {
  const float units = screen_size().y / 2 / std::tan(glm::radians(camera_.fov / 2));
  return screen_size() / 2.0F + vec2(seen.x, -seen.y) / seen.z * units;
}

std::optional<vec2> Lens::on_screen(vec3 point) const {
  const vec3 seen = view(point);
  return seen.z >= camera_.near ? std::optional(projected(seen)) : std::nullopt;
}

void Lens::draw_line(vec3 from, vec3 to, unsigned tint, float width) const {
  vec3 nearer = view(from);
  vec3 further = view(to);
  if (nearer.z > further.z) std::swap(nearer, further);
  if (further.z <= camera_.near) return;
  if (nearer.z < camera_.near)
    nearer = glm::mix(nearer, further, (camera_.near - nearer.z) / (further.z - nearer.z));
  ImGui::GetBackgroundDrawList()->AddLine(im(projected(nearer)), im(projected(further)), tint,
                                          width * em(1) / 16);
}

}  // namespace grotto::ui
