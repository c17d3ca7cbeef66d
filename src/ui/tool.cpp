#include "ui/tool.h"

#include "ui/decal_tool.h"
#include "ui/lens.h"
#include "ui/mission_tool.h"
#include "ui/paint_tool.h"
#include "ui/select_tool.h"
#include "ui/spawn_tool.h"
#include "ui/widgets.h"

namespace grotto::ui {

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

}  // namespace grotto::ui
