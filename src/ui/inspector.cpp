#include "ui/inspector.h"

#include <fmt/core.h>

#include <array>
#include <span>

#include "edit/json_edit.h"
#include "edit/paths.h"
#include "edit/picking.h"
#include "edit/selection.h"
#include "edit/setting_text.h"
#include "ui/notices.h"
#include "ui/setting_row.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr size_t max_materials_shown = 24;

struct LightNumber {
  const char* key;
  double initial;
  Range range;  // of the slider
  bool logarithmic;
  const char* doc;
};

constexpr std::array light_numbers{LightNumber{"intensity", 10, {0.01, 1e4}, true, "Multiplies the colour"},
                                   LightNumber{"range", 10, {0.1, 500}, true, "Metres that it reaches"},
                                   LightNumber{"radius", 0.1, {0, 2}, false, "Of the bulb, in metres"},
                                   LightNumber{"haze", 1, {0, 10}, false, "Scales its light in fog"},
                                   LightNumber{"flicker", 0, {0, 1}, false, "How far its brightness wavers"}};
constexpr std::array spot_numbers{
    LightNumber{"angle", 35, {1, 89}, false, "Degrees from the axis to the edge"},
    LightNumber{"softness", 0.25, {0, 1}, false, "The share of the angle that fades"}};

// Rows that edit one item's keys. `json` is the item as this frame found it.
class Rows {
 public:
  Rows(Session& session, const Address& item, Json json)
      : editor_(session.editor()), item_(item), json_(std::move(json)) {}

  // ImGui holds the text while the box is in use, so `typed` keeps it for the frame in which the box is left.
  void name(std::string& typed) {
    const auto json = json_.find("name");
    std::string name = json ? json->string() : "";
    label("Name");
    if (ImGui::InputTextWithHint("##name", "None", &name)) typed = name;
    if (!ImGui::IsItemDeactivatedAfterEdit()) return;
    editor_.name_step("Rename");
    typed.empty() ? editor_.remove(item_ / "name") : editor_.set(item_ / "name", json_quote(typed));
  }

  void transform(bool turns, bool scales) {
    const Transform now = transform_of(editor_.document(), item_);
    Transform wanted = now;
    vec3 degrees = typed_degrees().value_or(degrees_of(now.rotation));
    numbers("Position", wanted.position, 0.01F);
    if (turns && numbers("Rotation", degrees, 0.5F)) {
      editor_.name_step("Rotate");
      // As typed, since 100 degrees about X would come back as three other angles.
      const bool about_y = degrees.x == 0 && degrees.z == 0;
      if (scales)
        return editor_.set(item_ / "rotation", about_y ? json_number(degrees.y) : json_vector(degrees));
      wanted.rotation = rotation_from_degrees(degrees);
    }
    if (scales) numbers("Scale", wanted.scale, 0.005F);
    if (wanted == now) return;
    editor_.name_step(wanted.position != now.position ? "Move"
                      : wanted.scale != now.scale     ? "Scale"
                                                      : "Rotate");
    set_transform(editor_, item_, now, wanted);
  }

  void color(const std::string& key) {
    const auto json = json_.find(key);
    vec4 value = json ? json->color() : vec4(1);
    label(title_of(key));
    if (color_field(("##" + key).c_str(), value, false)) set(key, json_color(value));
  }

  void number(const LightNumber& field) {
    const auto json = json_.find(field.key);
    double value = json ? json->number() : field.initial;
    label(title_of(field.key));
    if (slider(field.key, value, field.range, field.logarithmic)) set(field.key, json_number(value));
    tooltip(field.doc);
  }

  void light() {
    const auto type = json_.find("type");
    const bool spot = type ? type->string() == "spot"
                           : json_.find("direction") || json_.find("target") || json_.find("angle");
    int chosen = spot ? 1 : 0;
    label("Type");
    if (segments({"Point", "Spot"}, chosen, room())) set("type", chosen == 1 ? R"("spot")" : R"("point")");
    transform(spot, false);
    color("color");
    for (const LightNumber& field : light_numbers) number(field);
    for (const LightNumber& field : std::span(spot_numbers).first(spot ? spot_numbers.size() : 0))
      number(field);
    const auto shadows = json_.find("shadows");
    bool casts = shadows && shadows->boolean();
    label("Shadows");
    if (toggle("shadows", casts)) set("shadows", casts ? "true" : "false");
  }

  void material_menu() {
    const auto json = json_.find("material");
    const std::string shown = !json                          ? "As modelled"
                              : json->is(Json::Kind::String) ? json->string()
                                                             : "Its own";
    std::vector<std::string> names = defined_names(editor_.document(), "materials");
    names.insert(names.begin(), {"As modelled", "New material"});
    label("Material");
    const auto picked = menu("material", shown, names);
    if (!picked) return;
    editor_.name_step("Change material");
    if (*picked == 0) return editor_.remove(item_ / "material");
    set("material", json_quote(*picked == 1 ? new_material(names) : names[*picked]));
  }

 private:
  static void label(const std::string& words) { row_label(words, color::muted, 0.27F); }

  static bool numbers(const char* title, vec3& value, float speed) {
    label(title);
    const float gap = em(0.125F);
    const float width = (room() + gap) / 3 - gap;
    bool changed = false;
    for (int axis = 0; axis < 3; ++axis) {
      if (axis > 0) ImGui::SameLine(0, gap);
      ImGui::SetNextItemWidth(width);
      // ImGui rounds a dragged value to its format.
      changed |= ImGui::DragFloat(fmt::format("##{}{}", title, axis).c_str(), &value[axis], speed, -1e6F,
                                  1e6F, "%.6g", ImGuiSliderFlags_AlwaysClamp);
    }
    return changed;
  }

  std::optional<vec3> typed_degrees() const {
    const auto json = json_.find("rotation");
    if (!json) return {};
    return json->is(Json::Kind::Number) ? vec3(0, json->number(), 0) : vec3(json->vector(3));
  }

  std::string new_material(const std::vector<std::string>& taken) {
    std::string name = "material";
    for (int number = 2; std::ranges::count(taken, name) > 0; ++number)
      name = fmt::format("material_{}", number);
    // It starts as a copy of the one that the item names or holds.
    const Document& document = editor_.document();
    const JsonText* used = document.find(item_ / "material");
    const auto used_name = used != nullptr ? used->string() : std::nullopt;
    const Address original = used_name
                                 ? document.defined({"materials", *used_name}).value_or(item_ / "material")
                                 : item_ / "material";
    const JsonText* text = document.find(original);
    const Move move{document.file(original.file).path, document.file(item_.file).path};
    editor_.set({item_.file, {"materials", name}},
                text != nullptr ? with_paths_moved(*text, move).text() : "{}");
    return name;
  }

  void set(const std::string& key, const std::string& json) {
    editor_.name_step("Change " + key);
    editor_.set(item_ / key, json);
  }

  Editor& editor_;
  const Address& item_;
  Json json_;
};

void material_rows(Session& session, const Material& material) {
  for (const Effect* effect : material.stack) {
    if (effect != material.stack.front() && !effect->params.empty()) section(title_of(effect->name));
    for (const Param& param : effect->params)
      setting_row(session, *material.values.at(&param), title_of(param.name));
  }
}

void materials(Session& session, const Address& item) {
  const World& world = session.world();
  std::map<std::string, const Material*> used;
  each_instance(world, session.pose(), placement_of(session.editor().document(), item),
                [&](const Instance& instance, const Transform& /*now*/) {
                  const Material& material = world.materials[instance.material];
                  if (used.size() < max_materials_shown) used.try_emplace(material.name, &material);
                });
  if (!used.empty()) section("MATERIALS");
  for (const auto& [name, material] : used) {
    ImGui::PushID(name.c_str());
    const bool open = fold(name.starts_with('#') ? "Its own" : title_of(name));
    tooltip("Changes reach everything that has this material", "materials." + name);
    if (open && name == "default") {
      wrapped("It has no material yet. Choose one above, or New material.", color::muted, Font::Small);
    } else if (open) {
      material_rows(session, *material);
    }
    ImGui::PopID();
  }
}

}  // namespace

void Inspector::json_box(Session& session, const Address& item) {
  Editor& editor = session.editor();
  const JsonText* source = editor.document().find(item);
  if (source == nullptr || !fold("JSON")) return;
  if (!json_source_.is(*source)) {
    json_source_ = *source;
    json_ = one_key_to_a_line(*source);
    json_error_.clear();
  }
  const auto lines = static_cast<float>(std::clamp<ptrdiff_t>(std::ranges::count(json_, '\n') + 2, 3, 16));
  push_font(font(Font::Small));
  ImGui::InputTextMultiline("##json", &json_, {room(), lines * ImGui::GetTextLineHeight() + em(0.5F)});
  ImGui::PopFont();
  if (ImGui::Button("Apply")) {
    try {
      editor.name_step("Edit JSON");
      editor.set(item, json_);
      session.apply_edits();
    } catch (const Error& error) {
      json_error_ = error.what();
    }
  }
  if (!json_error_.empty()) wrapped(json_error_, color::error, Font::Small);
}

void Inspector::draw(Session& session, const Address& item) {
  const Document& document = session.editor().document();
  const auto json = document.read(item);
  if (!json) return;
  if (item.file != 0) {
    wrapped(
        fmt::format("From {}, where its edits are saved.", document.file(item.file).path.filename().string()),
        color::muted, Font::Small);
  }
  const std::string list = item.path[0].key;
  ImGui::PushID(static_cast<int>(document.id_of(item)));
  // The rows read a file that may be broken on disk, and ImGui's stacks must stay whole.
  toast_errors([&] {
    Rows rows(session, item, *json);
    rows.name(name_);
    if (list == "lights") return rows.light();
    if (list == "objects") rows.transform(true, true);
    rows.material_menu();
    rows.color("tint");
  });
  ImGui::PopID();
  materials(session, item);
  json_box(session, item);
}

}  // namespace grotto::ui
