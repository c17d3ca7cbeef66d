#include "ui/tool.h"

#include <cmath>

#include "ui/decal_tool.h"
#include "ui/lens.h"
#include "ui/mission_tool.h"
#include "ui/paint_tool.h"
#include "ui/select_tool.h"
#include "ui/spawn_tool.h"
#include "ui/widgets.h"

namespace grotto::ui {

bool ClickWatch::clicked(const Pointer& pointer) {
  if (pointer.pressed) pressed_at_ = pointer.at;
  if (pressed_at_ && glm::distance(*pressed_at_, pointer.at) > em(0.25F)) pressed_at_.reset();
  return pointer.released && pressed_at_;
}

std::vector<std::unique_ptr<Tool>> make_tools() {
  std::vector<std::unique_ptr<Tool>> tools;
  tools.push_back(std::make_unique<SelectTool>());
  tools.push_back(std::make_unique<DecalTool>());
  tools.push_back(std::make_unique<SpawnTool>());
  tools.push_back(std::make_unique<PaintTool>());
  tools.push_back(make_mission_tool());
  return tools;
}

std::optional<vec2> on_screen(const Session& session, vec3 point) {
  return Lens(session.camera).on_screen(point);
}

void draw_line(const Session& session, vec3 from, vec3 to, unsigned tint, float width) {
  Lens(session.camera).draw_line(from, to, tint, width);
}

vec3 Circle::at(float turns) const {
  const float angle = glm::two_pi<float>() * turns;
  return middle + quat(vec3(0, 0, 1), axis) * vec3(std::cos(angle), std::sin(angle), 0) * radius;
}

void draw_circle(const Session& session, const Circle& circle, unsigned tint, float width) {
  constexpr int sides = 48;
  const Lens lens(session.camera);
  const auto corner = [&](int i) { return circle.at(static_cast<float>(i) / sides); };
  for (int i = 0; i < sides; ++i) lens.draw_line(corner(i), corner(i + 1), tint, width);
}

}  // namespace grotto::ui
