#include "edit/items.h"

#include <fmt/core.h>

#include <charconv>
#include <set>

#include "assets/obj.h"
#include "edit/json_edit.h"
#include "edit/paths.h"
#include "edit/picking.h"

namespace grotto {
namespace {

constexpr vec3 down(0, -1, 0);

std::string string_at(const JsonText& value, const JsonPath& path) {
  const JsonText* found = value.find(path);
  return found != nullptr ? found->string().value_or("") : "";
}

// Stops at the first for which `visit` is true.
std::optional<Address> each_named(const Document& document,
                                  const std::function<bool(const std::string&)>& visit) {
  for (const char* list : {"objects", "lights", "scatter"}) {
    for (const size_t file : document.order()) {
      const JsonText* items = document.find({file, {list}});
      if (items == nullptr) continue;
      const size_t index = items->entries().find([&](const JsonText::Entry& item) {
        if (!item.value.may_have("name")) return false;
        const std::string name = string_at(item.value, {"name"});
        return !name.empty() && visit(name);
      });
      if (index < items->entries().size()) return Address{file, {list, index}};
    }
  }
  return {};
}

// "rock_3" after "rock" or "rock_2", if that is the first free one.
std::string free_name(const Document& document, std::string name) {
  const size_t digits = name.find_last_not_of("0123456789");
  if (digits != std::string::npos && digits + 1 < name.size() && name[digits] == '_') name.erase(digits);
  std::set<std::string> taken;
  each_named(document, [&](const std::string& other) {
    if (other.starts_with(name)) taken.insert(other);
    return false;
  });
  for (int number = 2;; ++number) {
    if (std::string numbered = fmt::format("{}_{}", name, number); !taken.contains(numbered)) return numbered;
  }
}

bool is_array(const Document& document, const Address& address) {
  const JsonText* value = document.find(address);
  return value != nullptr && value->is_array();
}

// Numbers that have not changed keep their digits, however many.
void set_vector(Editor& editor, const Address& address, vec3 now, vec3 wanted) {
  if (!is_array(editor.document(), address)) return editor.set(address, json_vector(wanted));
  for (int axis = 0; axis < 3; ++axis) {
    if (json_number(now[axis]) != json_number(wanted[axis]))
      editor.set(address / axis, json_number(wanted[axis]));
  }
}

void aim_light(Editor& editor, const Address& item, const Transform& now, const Transform& wanted) {
  if (const auto json = editor.document().read(item / "target")) {
    const vec3 target = json->vector(3);
    const float reach = glm::distance(target, now.position);
    set_vector(editor, item / "target", target, wanted.position + wanted.rotation * down * reach);
  } else if (wanted.rotation != now.rotation) {
    editor.set(item / "direction", json_vector(wanted.rotation * down));
  }
}

}  // namespace

std::string label_of(const JsonText& item, const std::string& list) {
  for (const JsonPath& path : {JsonPath{"name"},
                               {"prefab"},
                               {"creature"},
                               {"shape"},
                               {"shape", "type"},
                               {"choices", 0},
                               {"choices", 0, "prefab"},
                               {"choices", 0, "shape"}}) {
    if (std::string label = string_at(item, path); !label.empty()) return label;
  }
  if (list != "lights") return list == "objects" ? "group" : "rule";
  const bool spot = item.index_of("direction") || item.index_of("target") || item.index_of("angle");
  const std::string type = string_at(item, {"type"});
  return (!type.empty() ? type : spot ? "spot" : "point") + " light";
}

Address find_item(const Document& document, const std::string& name) {
  size_t number = 0;
  const char* end = name.data() + name.size();
  if (name.size() > 1 && name[0] == '#') {
    const auto [stop, failure] = std::from_chars(name.data() + 1, end, number);
    if (const auto item = address_of(document, number); item && stop == end && failure == std::errc())
      return *item;
  }
  if (const auto item = each_named(document, [&](const std::string& other) { return other == name; }))
    return *item;
  throw Error(unknown_name("object", name, item_names(document)));
}

std::vector<std::string> item_names(const Document& document) {
  std::vector<std::string> names;
  each_named(document, [&](const std::string& name) {
    names.push_back(name);
    return false;
  });
  return names;
}

Transform transform_of(const Document& document, const Address& item) {
  const auto json = document.read(item);
  if (!json || item.path[0].key == "scatter") return {};
  Fields fields(*json);
  Transform transform = fields.get_transform();
  if (item.path[0].key != "lights") return transform;
  vec3 direction = down;
  fields.get("direction", direction);
  if (vec3 target; fields.get("target", target)) direction = target - transform.position;
  if (direction != vec3(0)) transform.rotation = quat(down, glm::normalize(direction));
  return transform;
}

void set_transform(Editor& editor, const Address& item, const Transform& now, const Transform& wanted) {
  const Document& document = editor.document();
  if (item.path[0].key == "scatter")
    throw Error("a scatter rule chooses its own places; change its area instead");
  if (wanted.position != now.position) set_vector(editor, item / "position", now.position, wanted.position);
  if (item.path[0].key == "lights") return aim_light(editor, item, now, wanted);
  if (wanted.rotation != now.rotation) {
    const vec3 degrees = degrees_of(wanted.rotation);
    const bool about_y = degrees.x == 0 && degrees.z == 0 && !is_array(document, item / "rotation");
    editor.set(item / "rotation", about_y ? json_number(degrees.y) : json_vector(degrees));
  }
  if (wanted.scale == now.scale) return;
  if (wanted.scale == vec3(wanted.scale.x) && !is_array(document, item / "scale"))
    return editor.set(item / "scale", json_number(wanted.scale.x));
  set_vector(editor, item / "scale", now.scale, wanted.scale);
}

vec3 degrees_of(quat rotation) {
  const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
  const double level = std::hypot(axes[2].x, axes[2].z);
  // Facing straight up or down, yaw and roll are the same turn.
  const bool upright = level < 1e-4;
  const glm::dvec3 angles(std::atan2(-axes[2].y, level),
                          upright ? std::atan2(-axes[0].z, axes[0].x) : std::atan2(axes[2].x, axes[2].z),
                          upright ? 0 : std::atan2(axes[0].y, axes[1].y));
  return glm::round(glm::degrees(angles) * 100.0) / 100.0 + 0.0;  // never -0
}

Address duplicate(Editor& editor, const Address& item) {
  editor.name_step("Duplicate");
  editor.write_item_settings();
  const JsonText original = *editor.document().find(item);
  const std::string name = string_at(original, {"name"});
  const JsonText copy =
      name.empty() ? original
                   : with_set(original, {"name"}, JsonText(json_quote(free_name(editor.document(), name))));
  return editor.insert({item.file, {item.path[0]}}, item.path[1].index.value_or(0) + 1, copy.text());
}

Address spawn(Editor& editor, const std::string& name, vec3 position) {
  const Document& document = editor.document();
  std::string what;
  std::vector<std::string> known;
  for (const std::string kind : {"shape", "creature", "prefab"}) {
    std::ranges::copy(defined_names(document, kind + "s"), std::back_inserter(known));
    if (document.defined({kind + "s", name})) what = fmt::format(R"("{}": {})", kind, json_quote(name));
  }
  if (what.empty() && !is_obj_file(name)) throw Error(unknown_name("prefab or shape", name, known));
  if (what.empty()) what = R"("shape": )" + path_json(document.file(0).path, name);
  editor.name_step("Spawn " + name);
  return editor.append({0, {"objects"}},
                       fmt::format(R"({{{}, "position": {}}})", what, json_vector(position)));
}

std::string undo_step(Editor& editor) {
  editor.end_step();
  const std::string name = editor.undo_name();
  editor.undo();
  return name.empty() ? "Nothing to undo" : "Undone: " + name;
}

std::string redo_step(Editor& editor) {
  editor.end_step();
  const std::string name = editor.redo_name();
  editor.redo();
  return name.empty() ? "Nothing to redo" : "Redone: " + name;
}

std::vector<std::string> defined_names(const Document& document, const std::string& key) {
  std::set<std::string> names;
  for (const size_t file : document.order()) {
    const JsonText* members = document.find({file, {key}});
    for (size_t i = 0; members != nullptr && i < members->entries().size(); ++i)
      names.insert(members->entries()[i].key);
  }
  return {names.begin(), names.end()};
}

}  // namespace grotto
