#include "ui/decal_tool.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>

#include "ui/notices.h"
#include "ui/setting_row.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr size_t max_segments = 3;
constexpr std::array pose_fields{"position", "facing", "turn", "size"};

DecalPose pose_of(const World& world, const ItemList& decals, size_t index) {
  const auto numbers = [&](const char* field) { return decals.setting(world, index, field)->value().number; };
  return {numbers("position"), numbers("facing"), numbers("turn").x, numbers("size")};
}

void set_pose(Session& session, const ItemList& decals, size_t index, const DecalPose& pose) {
  const DecalPose before = pose_of(session.world(), decals, index);
  const auto set = [&](const char* step, const char* field, glm::dvec4 numbers) {
    const Setting& setting = *decals.setting(session.world(), index, field);
    const Range range = setting.param().range.value_or(Range());
    for (int i = 0; i < setting.param().components(); ++i)
      numbers[i] = std::clamp(numbers[i], range.min, range.max);
    session.editor().name_step(step);
    session.editor().set(setting, Value{numbers});
  };
  if (pose.position != before.position) set("Move decal", "position", {pose.position, 0});
  if (pose.facing != before.facing) set("Move decal", "facing", {pose.facing, 0});
  if (pose.turn != before.turn) set("Turn decal", "turn", {std::remainder(pose.turn, 360), 0, 0, 0});
  if (pose.size != before.size) set("Size decal", "size", {pose.size, 0, 0});
}

// Each unit that the pointer drags is a millimetre.
void metres_row(const char* label, double* metres, int count) {
  row_label(label);
  ImGui::PushID(label);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  ImGui::DragScalarN("", ImGuiDataType_Double, metres, count, 0.001F, nullptr, nullptr, "%.3f");
  ImGui::PopStyleVar();
  ImGui::PopID();
  tooltip("In metres. Drag by the millimetre, or double-click to type.");
  std::replace_if(
      metres, metres + count, [](double number) { return std::isnan(number); }, 0);
}

std::optional<vec2> arrow_direction(int key) {
  if (key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT) return vec2(key == GLFW_KEY_LEFT ? -1 : 1, 0);
  if (key == GLFW_KEY_DOWN || key == GLFW_KEY_UP) return vec2(0, key == GLFW_KEY_DOWN ? -1 : 1);
  return {};
}

}  // namespace

std::string DecalTool::hint() const {
  if (!selected_)
    return "Pick a mark and click a surface to place it. Click the dot of a decal to select it.";
  return "Arrows nudge it 1 mm, - and = size it, PgUp and PgDn turn it. Shift is ten times as much.";
}

std::optional<ItemList> DecalTool::chosen_list(const Session& session) const {
  const std::vector<ItemList> lists = decal_lists(session.library());
  return lists.empty() ? std::nullopt : std::optional(lists[list_ % lists.size()]);
}

std::optional<size_t> DecalTool::shown_selection(Session& session, const ItemList& decals) const {
  const bool shown = selected_ && !session.editor().pending() &&
                     decals.address(session.editor().document(), session.world(), *selected_) &&
                     decals.setting(session.world(), *selected_, "position") != nullptr;
  return shown ? selected_ : std::nullopt;
}

Value& DecalTool::next_value(const Param& field) {
  return next_.try_emplace(field.name, field.initial).first->second;
}

void DecalTool::list_menu(const Session& session) {
  std::vector<std::string> names;
  for (const ItemList& decals : decal_lists(session.library()))
    names.push_back(title_of(decals.effect->name + " " + decals.list->name));
  if (names.size() < 2) return;
  ImGui::SetNextItemWidth(room());
  if (const auto picked = menu("list", names[list_ % names.size()], names)) {
    list_ = *picked;
    next_.clear();
    selected_.reset();
  }
}

void DecalTool::next_rows(const ItemList& decals) {
  section("NEXT DECAL");
  if (const auto found = decals.effect->presets.find(decals.list->name);
      found != decals.effect->presets.end()) {
    std::vector<std::string> names{"Plain"};
    for (const Json& preset : found->second) names.push_back(title_of(preset.key()));
    row_label("Preset");
    if (const auto picked = menu("preset", "Choose", names)) {
      std::erase_if(next_, [](const auto& value) { return value.first != "size"; });
      for (const Json& json : *picked == 0 ? std::vector<Json>() : found->second[*picked - 1].members()) {
        if (const Param* field = decals.field(json.key())) next_[field->name] = field->read(json);
      }
    }
  }
  for (const Param& field : decals.list->fields) {
    if (field.type == ParamType::Enum && field.choices.size() <= max_segments) {
      std::vector<std::string> names(field.choices.size());
      std::ranges::transform(field.choices, names.begin(), title_of);
      int chosen = static_cast<int>(next_value(field).number.x);
      row_label(title_of(field.name));
      tooltip(field.doc);
      if (segments(names, chosen, room())) next_value(field) = Value::of(chosen);
    } else if (field.type == ParamType::Vec3 && field.color) {
      vec4 tint = next_value(field).number;
      row_label(title_of(field.name));
      if (color_field(field.name.c_str(), tint, false)) next_value(field) = {tint};
    }
  }
  const Param& size = *decals.field("size");
  glm::dvec4& metres = next_value(size).number;
  metres_row("Size", &metres.x, 2);
  const Range range = size.range.value_or(Range());
  metres = {glm::clamp(glm::dvec2(metres), range.min, range.max), 0, 0};
}

void DecalTool::selected_rows(Session& session, const ItemList& decals, size_t index) {
  section("SELECTED DECAL");
  if (ImGui::Button("Done", {(room() - ImGui::GetStyle().ItemSpacing.x) / 2, 0})) selected_.reset();
  tooltip("Esc");
  ImGui::SameLine();
  if (ImGui::Button("Delete", {room(), 0})) return remove(session, decals, index);
  DecalPose pose = pose_of(session.world(), decals, index);
  metres_row("Position", &pose.position.x, 3);
  metres_row("Size", &pose.size.x, 2);
  row_label("Turn");
  slider("turn", pose.turn, {-180, 180}, false, "%.1f°");
  set_pose(session, decals, index, pose);
  ImGui::Separator();
  for (const Param& field : decals.list->fields) {
    if (std::ranges::count(pose_fields, field.name) == 0)
      setting_row(session, *decals.setting(session.world(), index, field.name), title_of(field.name));
  }
}

void DecalTool::panel(Session& session) {
  list_menu(session);
  const auto decals = chosen_list(session);
  if (!decals) return wrapped("No effect has a list of decals.");
  const Param* mark = decals->field("mark");
  const size_t chosen = mark != nullptr ? static_cast<size_t>(next_value(*mark).number.x) : 0;
  if (const auto picked = marks_.draw(session, *decals, chosen)) {
    next_["mark"] = Value::of(static_cast<double>(*picked));
    selected_.reset();
  }
  begin_child("decal", {0, std::max(ImGui::GetContentRegionAvail().y, em(10))});
  const auto index = shown_selection(session, *decals);
  toast_errors([&] { index ? selected_rows(session, *decals, *index) : next_rows(*decals); });
  ImGui::EndChild();
}

std::optional<size_t> DecalTool::draw_dots(Session& session, const Pointer& pointer,
                                           const ItemList& decals) const {
  std::optional<size_t> under;
  const size_t count = decals.editable_count(session.editor().document(), session.world());
  for (size_t index = 0; index < count; ++index) {
    const Setting* position = decals.setting(session.world(), index, "position");
    if (position != nullptr && index != selected_ &&
        draw_knob(session, pointer, position->vector(), em(0.2F), color::text))
      under = index;
  }
  return under;
}

void DecalTool::place(Session& session, const ItemList& decals, const Pick& surface) {
  ItemList::Values values = next_;
  values["position"] = {vec4(surface.point, 0)};
  values["facing"] = {vec4(surface.normal, 0)};
  session.editor().name_step("Place decal");
  selected_ = decals.append(session.editor(), session.world(), values);
}

void DecalTool::remove(Session& session, const ItemList& decals, size_t index) {
  Editor& editor = session.editor();
  editor.name_step("Delete decal");
  if (const auto address = decals.address(editor.document(), session.world(), index)) editor.remove(*address);
  selected_.reset();
}

void DecalTool::use(Session& session, const Pointer& pointer) {
  const auto decals = chosen_list(session);
  if (!decals) return;
  const bool clicked = click_.clicked(pointer);
  const auto dot = draw_dots(session, pointer, *decals);
  if (const auto index = shown_selection(session, *decals)) {
    DecalPose pose = pose_of(session.world(), *decals, *index);
    handles_.update(session, pointer, pose);
    set_pose(session, *decals, *index, pose);
    for (const Param& field : decals->list->fields)
      next_[field.name] = decals->setting(session.world(), *index, field.name)->value();
    if (handles_.in_use()) return;
  } else if (!session.editor().pending()) {
    selected_.reset();
  }
  if (dot && clicked) selected_ = dot;
  const auto surface = !dot && (pointer.over || clicked) ? session.pick(pointer.ray) : std::nullopt;
  if (!surface) return;
  const DecalPose next{surface->point, surface->normal, next_value(*decals->field("turn")).number.x,
                       next_value(*decals->field("size")).number};
  draw_outline(session, next, color::text);
  if (clicked) place(session, *decals, *surface);
}

bool DecalTool::press(Session& session, int key) {
  const auto decals = chosen_list(session);
  const auto index = decals ? shown_selection(session, *decals) : std::nullopt;
  if (!decals || !index) return false;
  if (key == GLFW_KEY_ESCAPE) selected_.reset();
  if (key == GLFW_KEY_DELETE) remove(session, *decals, *index);
  if (!selected_) return true;
  const double steps = ImGui::GetIO().KeyShift ? 10 : 1;
  DecalPose pose = pose_of(session.world(), *decals, *index);
  if (const auto direction = arrow_direction(key)) {
    pose.nudge(session, *direction, steps);
  } else if (key == GLFW_KEY_PAGE_UP || key == GLFW_KEY_PAGE_DOWN) {
    pose.turn += key == GLFW_KEY_PAGE_UP ? steps : -steps;
  } else if (key == GLFW_KEY_EQUAL || key == GLFW_KEY_MINUS) {
    pose.size *= 1 + (key == GLFW_KEY_EQUAL ? steps : -steps) / 1000 / pose.size.x;
  } else {
    return false;
  }
  set_pose(session, *decals, *index, pose);
  return true;
}

}  // namespace grotto::ui
