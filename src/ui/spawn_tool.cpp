#include "ui/spawn_tool.h"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/scene_file.h"
#include "tools/destinations.h"
#include "ui/list_row.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

// So that a model shows soon after it is imported.
constexpr double seconds_between_listings = 3;

}  // namespace

std::string SpawnTool::hint() const {
  if (mode_ == Place) return "Click a surface to place one. Ctrl+click the list to mix several kinds.";
  if (mode_ == Scatter)
    return "Drag over a surface to fill it with the chosen kinds. Hold Shift to erase them.";
  return "Drag to erase the chosen kinds. With none chosen, it erases any prefab or shape that was placed.";
}

void SpawnTool::refresh(const Session& session) {
  const bool stale = ImGui::GetTime() > listed_at_ + seconds_between_listings && !ImGui::IsAnyMouseDown();
  if (std::exchange(generation_, session.generation()) == session.generation() && !stale) return;
  listed_at_ = ImGui::GetTime();
  all_ = list_spawnables(*session.world().file, session.world().file->files.back(), home_folder());
  const std::vector<Spawnable> chosen = std::exchange(spawner_.choices, {});
  std::ranges::copy_if(all_, std::back_inserter(spawner_.choices), [&](const Spawnable& one) {
    return std::ranges::count(chosen, one.name, &Spawnable::name) > 0;
  });
}

void SpawnTool::catalogue() {
  ImGui::SetNextItemWidth(room());
  ImGui::InputTextWithHint("##search", "Search prefabs and shapes", &query_);
  constexpr std::array rows_below{4.0F, 7.0F, 1.0F};  // by Mode
  const float below = rows_below[mode_] * ImGui::GetFrameHeightWithSpacing() + em(0.5F);
  begin_child("catalogue", {0, std::max(ImGui::GetContentRegionAvail().y - below, em(4.2F))});
  std::vector<Spawnable>& chosen = spawner_.choices;
  for (const Spawnable& one : all_) {
    if (!match_cost(query_, one.name)) continue;
    const bool is_chosen = std::ranges::count(chosen, one.name, &Spawnable::name) > 0;
    if (list_row(one.name, one.layer.empty() ? one.key : one.layer.filename().string(), is_chosen)) {
      const bool only = is_chosen && chosen.size() == 1;
      const bool mixes = ImGui::GetIO().KeyCtrl;
      std::erase_if(chosen, [&](const Spawnable& other) { return !mixes || other.name == one.name; });
      if (mixes ? !is_chosen : !only) chosen.push_back(one);
    }
    if (!one.layer.empty()) tooltip("Placing it adds this file to the scene's layers", one.layer.string());
  }
  ImGui::EndChild();
}

void SpawnTool::variation_rows() {
  number_row("Align", spawner_.align, {0, 1}, "%.2f", "0 stands upright, and 1 square to the surface");
  number_row("Turn", spawner_.turn, {0, 180}, "%.0f°", "The most that each is turned at random, either way");
  vec2& scale = spawner_.scale;
  if (number_row("Smallest", scale.x, {0.05, 20}, "%.2fx", "The least random scale", true))
    scale.y = std::max(scale.x, scale.y);
  if (number_row("Largest", scale.y, {0.05, 20}, "%.2fx", "The greatest random scale", true))
    scale.x = std::min(scale.x, scale.y);
}

void SpawnTool::panel(Session& session) {
  refresh(session);
  segments({"Place", "Brush", "Erase"}, mode_, room());
  catalogue();
  ImGui::Separator();
  if (mode_ != Place) brush_.radius_row();
  if (mode_ == Scatter) {
    number_row("Spacing", spawner_.spacing, {0.05, 50}, "%.2f m",
               "The least distance to other placed objects", true);
    number_row("Steepest", spawner_.steepest, {0, 180}, "%.0f°",
               "The steepest slope that it fills; 180 includes ceilings");
  }
  if (mode_ != Erase) variation_rows();
}

void SpawnTool::use(Session& session, const Pointer& pointer) {
  refresh(session);
  Editor& editor = session.editor();
  if (mode_ == Place) {
    const bool clicked = click_.clicked(pointer);
    const auto surface = pointer.over || clicked ? session.pick(pointer.ray) : std::nullopt;
    if (!surface) return;
    draw_ring(session, surface->point, surface->normal, 0.025F * surface->distance, color::accent);
    if (!clicked) return;
    editor.name_step("Place");
    return spawner_.place(editor, *surface);
  }
  const bool erases = mode_ == Erase || ImGui::GetIO().KeyShift;
  const auto is_ground = [&](const Pick& surface) { return spawner_.is_ground(editor.document(), surface); };
  const auto probe = [&](const Ray& ray, const Brush::Accept& accept) { return session.pick(ray, accept); };
  for (const Brush::Dab& dab :
       brush_.follow(session, pointer, is_ground, erases ? color::error : color::accent)) {
    editor.name_step(erases ? "Erase" : "Brush");
    erases ? spawner_.erase(editor, dab.to.point, brush_.radius())
           : spawner_.brush(editor, dab.to, brush_.radius(), probe);
  }
}

}  // namespace grotto::ui
