#include "ui/select_tool.h"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <utility>

#include "edit/json_edit.h"
#include "ui/highlight.h"
#include "ui/user_options.h"
#include "ui/widgets.h"
#include "ui/window.h"

namespace grotto::ui {
namespace {

const std::vector<std::string> kind_names{"Move", "Rotate", "Scale"};

float snap_step(Handles::Kind kind) {
  constexpr std::array names{"move_step", "turn_step", "scale_step"};
  return ImGui::GetIO().KeyCtrl ? user_options()[names[static_cast<size_t>(kind)]].number() : 0;
}

Transform place_of(Session& session, const Address& item) {
  const Document& document = session.editor().document();
  return frame_of(session.world(), document, item) * transform_of(document, item);
}

}  // namespace

void SelectTool::select(const Document& document, const Address& item) {
  selection_.clear();
  selection_.add(document, item);
  outliner_.scroll_to(placement_of(document, item));
}

void SelectTool::drag(Session& session, const std::vector<Address>& items, const Handles::Change& change) {
  Editor& editor = session.editor();
  if (dragged_.size() != items.size()) {
    editor.write_item_settings();
    dragged_.clear();
    for (const Address& item : items)
      dragged_.push_back(
          {frame_of(session.world(), editor.document(), item), transform_of(editor.document(), item)});
  }
  editor.name_step(kind_names[static_cast<size_t>(handles_.kind)]);
  const bool even = change.stretch == vec3(change.stretch.x);
  for (size_t i = 0; i < items.size(); ++i) {
    const auto& [frame, start] = dragged_[i];
    const quat into_frame = glm::inverse(frame.rotation);
    const vec3 arm = frame * start.position - change.pivot;
    Transform wanted = start;
    wanted.position += into_frame * (change.turn * arm * (even ? change.stretch.x : 1) - arm + change.move);
    if (handles_.kind == Handles::Kind::Rotate)
      wanted.rotation = into_frame * change.turn * frame.rotation * start.rotation;
    wanted.scale *= change.stretch;
    set_transform(editor, items[i], transform_of(editor.document(), items[i]), wanted);
  }
}

void SelectTool::click(Session& session, const Pointer& pointer) {
  auto light = light_at(session, pointer.at);
  const Document& document = session.editor().document();
  const auto picked = light ? std::nullopt : session.pick(pointer.ray);
  const auto item = picked ? address_of(document, picked->placement) : std::move(light);
  if (ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift) {
    if (item) selection_.toggle(document, *item);
  } else {
    item ? select(document, *item) : selection_.clear();
  }
}

std::vector<Address> SelectTool::movable_items(Session& session) {
  std::vector<Address> items = selection_.items(session.editor().document());
  std::erase_if(items, [](const Address& item) { return item.path[0].key == "scatter"; });
  return items;
}

Transform SelectTool::handles_place(Session& session, const Address& item) const {
  Transform place = place_of(session, item);
  if (!own_axes_ && handles_.kind != Handles::Kind::Scale) place.rotation = quat(1, 0, 0, 0);
  return place;
}

void SelectTool::use(Session& session, const Pointer& pointer) {
  const std::vector<Address> items = movable_items(session);
  if (items.empty()) handles_.let_go();
  const auto change = items.empty() ? std::nullopt
                                    : handles_.update(session, pointer, handles_place(session, items.back()),
                                                      snap_step(handles_.kind));
  if (pointer.pressed) dragged_.clear();
  const bool clicked = click_.clicked(pointer);
  if (change && click_.dragged()) drag(session, items, *change);
  if (!change && clicked) click(session, pointer);
}

void SelectTool::draw_over_picture(Session& session) {
  draw_highlight(session, selection_.items(session.editor().document()));
  draw_light_markers(session);
  if (const auto items = movable_items(session); !items.empty())
    handles_.draw(session, handles_place(session, items.back()));
}

void SelectTool::duplicate_all(Editor& editor) {
  Selection originals = std::exchange(selection_, {});
  for (size_t i = 0; i < originals.items(editor.document()).size(); ++i) {
    const Address item = originals.items(editor.document())[i];
    selection_.add(editor.document(), duplicate(editor, item));
  }
}

void SelectTool::remove_all(Editor& editor) {
  std::vector<Address> items = selection_.items(editor.document());
  std::ranges::sort(items, std::greater(), [](const Address& item) { return item.path[1].index; });
  editor.name_step("Delete");
  for (const Address& item : items) editor.remove(item);
}

void SelectTool::frame_all(Session& session) {
  const Document& document = session.editor().document();
  Bounds all;
  for (const Address& item : selection_.items(document)) {
    const Bounds own = bounds_of(session.world(), session.pose(), placement_of(document, item));
    all.add(own.empty() ? place_of(session, item).position - 0.5F : own.min);
    all.add(own.empty() ? place_of(session, item).position + 0.5F : own.max);
  }
  if (all.empty()) return;
  Camera& camera = session.camera;
  const float distance =
      std::max(glm::length(all.size()) * 0.7F / std::sin(glm::radians(camera.fov / 2)), camera.near * 3);
  session.touring = false;
  camera.position = all.center() + glm::normalize(camera.position - camera.target) * distance;
  camera.target = all.center();
}

bool SelectTool::press(Session& session, int key) {
  Editor& editor = session.editor();
  if (handles_.held()) {
    if (key != GLFW_KEY_ESCAPE) return false;
    handles_.let_go();
    click_ = {};
    editor.cancel_step();
  } else if (key == GLFW_KEY_ESCAPE && !selection_.items(editor.document()).empty()) {
    selection_.clear();
  } else if (key == GLFW_KEY_DELETE) {
    remove_all(editor);
  } else if (key == (GLFW_KEY_D | with_control)) {
    duplicate_all(editor);
  } else if (key == GLFW_KEY_F) {
    frame_all(session);
  } else if (key == GLFW_KEY_G || key == GLFW_KEY_R || key == GLFW_KEY_T) {
    handles_.kind = key == GLFW_KEY_G   ? Handles::Kind::Move
                    : key == GLFW_KEY_R ? Handles::Kind::Rotate
                                        : Handles::Kind::Scale;
  } else {
    return false;
  }
  return true;
}

void SelectTool::add_menu(Session& session) {
  const std::vector<std::string> names{"Box", "Sphere", "Cylinder", "Point light", "Spot light"};
  constexpr std::array keys{R"("shape": {"type": "box"})", R"("shape": {"type": "sphere"})",
                            R"("shape": {"type": "cylinder"})", R"("intensity": 10)",
                            R"("direction": [0, -1, 0], "intensity": 30)"};
  const auto picked = menu("add", "Add", names);
  if (!picked) return;
  const bool light = names[*picked].ends_with("light");
  const vec3 position = session.point_in_view() + vec3(0, light ? 1.5 : 0.5, 0);
  Editor& editor = session.editor();
  editor.name_step("Add " + names[*picked]);
  select(editor.document(),
         editor.append({0, {light ? "lights" : "objects"}},
                       fmt::format(R"({{{}, "position": {}}})", keys[*picked], json_vector(position))));
}

void SelectTool::panel(Session& session) {
  Editor& editor = session.editor();
  int kind = static_cast<int>(handles_.kind);
  ImGui::BeginGroup();
  segments(kind_names, kind, room() - em(4));
  ImGui::EndGroup();
  tooltip("Move (G), rotate (R) or scale (T) by the handles");
  handles_.kind = static_cast<Handles::Kind>(kind);
  ImGui::SameLine();
  if (ImGui::Button(own_axes_ ? "Local###axes" : "World###axes", {room(), 0})) own_axes_ = !own_axes_;
  tooltip("Whose axes the handles follow");

  const float height = std::max(ImGui::GetContentRegionAvail().y * 0.3F, em(4));
  if (outliner_.draw(editor.document(), selection_, height)) frame_all(session);
  const float third = std::floor((room() - 2 * ImGui::GetStyle().ItemSpacing.x) / 3);
  ImGui::SetNextItemWidth(third);
  add_menu(session);
  ImGui::BeginDisabled(selection_.items(editor.document()).empty());
  ImGui::SameLine();
  const bool copies = ImGui::Button("Duplicate", {third, 0});
  tooltip("Ctrl+D");
  ImGui::SameLine();
  const bool removes = ImGui::Button("Delete", {room(), 0});
  tooltip("Delete");
  ImGui::EndDisabled();
  if (copies) duplicate_all(editor);
  if (removes) remove_all(editor);

  const std::vector<Address> items = selection_.items(editor.document());
  if (items.empty()) return;
  const std::string label = label_of(*editor.document().find(items.back()), items.back().path[0].key);
  section(items.size() == 1 ? label : fmt::format("{} and {} more", label, items.size() - 1));
  begin_child("inspector", {0, std::max(ImGui::GetContentRegionAvail().y, em(8))});
  inspector_.draw(session, items.back());
  ImGui::EndChild();
}

}  // namespace grotto::ui
