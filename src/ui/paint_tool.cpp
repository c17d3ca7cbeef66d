#include "ui/paint_tool.h"

#include <fmt/core.h>

#include "scene/effect_settings.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

// To the centimetre, which is finer than the maps that strokes are baked into.
Value seen_from_above(vec3 point) { return {glm::round(glm::dvec4(point.x, point.z, 0, 0) * 100.0) / 100.0}; }
Value in_hundredths(double number) { return Value::of(std::round(number * 100) / 100); }

}  // namespace

std::vector<PaintTool::Target> PaintTool::targets(const Session& session) {
  std::vector<Target> all;
  for (const ItemList& strokes : stroke_lists(session.library())) {
    for (size_t layer = 0; layer < strokes.field("layer")->choices.size(); ++layer)
      all.push_back({strokes, layer});
  }
  return all;
}

void PaintTool::panel(Session& session) {
  const std::vector<Target> all = targets(session);
  if (all.empty()) return wrapped("No effect has a list of strokes.");
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const Target& target : all)
    names.push_back(title_of(target.strokes.field("layer")->choices[target.layer]));
  target_ = std::min<int>(target_, std::ssize(all) - 1);
  segments(names, target_, room());
  const ItemList& strokes = all[target_].strokes;
  wrapped(strokes.field("layer")->doc, color::muted, Font::Small);

  section("BRUSH");
  segments({"Add", "Remove"}, removing_, room());
  brush_.radius_row();
  number_row("Strength", strength_, {0.05, 1}, "%.2f", "How much of it a stroke leaves, or takes away");
  if (const Param* softness = strokes.field("softness"))
    number_row("Softness", softness_, {0, 1}, "%.2f", softness->doc);
  const size_t used = list_size(session.settings(), *strokes.effect, *strokes.list);
  wrapped(fmt::format("{} of {} pieces of stroke used", used, max_list_items), color::muted, Font::Small);
}

void PaintTool::use(Session& session, const Pointer& pointer) {
  const std::vector<Target> all = targets(session);
  if (target_ >= std::ssize(all)) return;
  Editor& editor = session.editor();
  const bool removes = (removing_ == 1) != ImGui::GetIO().KeyShift;
  const ImU32 tint = removes ? color::error : color::accent;
  const auto is_object = [&](const Pick& surface) {
    const auto address = address_of(editor.document(), surface.placement);
    return address && address->path[0].key == "objects";
  };
  if (!editor.pending()) unshown_.clear();
  for (const Brush::Dab& dab : brush_.follow(session, pointer, is_object, tint)) {
    editor.name_step("Paint");
    all[target_].strokes.append(editor, session.world(),
                                {{"layer", Value::of(static_cast<double>(all[target_].layer))},
                                 {"from", seen_from_above(dab.from)},
                                 {"to", seen_from_above(dab.to.point)},
                                 {"radius", in_hundredths(brush_.radius())},
                                 {"softness", in_hundredths(softness_)},
                                 {"amount", in_hundredths(removes ? -strength_ : strength_)}});
    unshown_.push_back(dab);
  }
  for (const Brush::Dab& dab : unshown_) draw_line(session, dab.from, dab.to.point, tint, 3);
}

}  // namespace grotto::ui
