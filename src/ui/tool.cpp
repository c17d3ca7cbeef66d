#include "ui/tool.h"

#include "ui/select_tool.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

// Right, up and ahead of the camera, in metres.
vec3 from_camera(const Camera& camera, vec3 point) {
  const vec3 ahead = glm::normalize(camera.target - camera.position);
  const vec3 level = glm::cross(ahead, vec3(0, 1, 0));
  const vec3 right = glm::length(level) > 1e-6F ? glm::normalize(level) : vec3(1, 0, 0);
  return (point - camera.position) * glm::mat3(right, glm::cross(right, ahead), ahead);
}

vec2 projected(const Camera& camera, vec3 seen) {
  const float units = screen_size().y / 2 / std::tan(glm::radians(camera.fov / 2));
  return screen_size() / 2.0F + vec2(seen.x, -seen.y) / seen.z * units;
}

}  // namespace

std::vector<std::unique_ptr<Tool>> make_tools() {
  std::vector<std::unique_ptr<Tool>> tools;
  tools.push_back(std::make_unique<SelectTool>());
  return tools;
}

std::optional<vec2> on_screen(const Session& session, vec3 point) {
  const vec3 seen = from_camera(session.camera, point);
  return seen.z >= session.camera.near ? std::optional(projected(session.camera, seen)) : std::nullopt;
}

void draw_line(const Session& session, vec3 from, vec3 to, unsigned tint, float width) {
  const Camera& camera = session.camera;
  vec3 nearer = from_camera(camera, from);
  vec3 further = from_camera(camera, to);
  if (nearer.z > further.z) std::swap(nearer, further);
  if (further.z <= camera.near) return;
  if (nearer.z < camera.near)
    nearer = glm::mix(nearer, further, (camera.near - nearer.z) / (further.z - nearer.z));
  ImGui::GetBackgroundDrawList()->AddLine(im(projected(camera, nearer)), im(projected(camera, further)), tint,
                                          width * em(1) / 16);
}

}  // namespace grotto::ui
