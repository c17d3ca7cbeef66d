#include "tools/item_lists.h"

#include <fmt/format.h>

#include <algorithm>

#include "assets/geometry.h"
#include "edit/json_edit.h"
#include "edit/paths.h"
#include "edit/setting_text.h"
#include "scene/effect_settings.h"
#include "scene/scene_file.h"

namespace grotto {
namespace {

std::vector<ItemList> lists_with(const Library& library, const std::map<std::string, ParamType>& fields) {
  std::vector<ItemList> found;
  for (const auto& [name, effect] : library.effects()) {
    for (const ParamList& list : effect.lists) {
      const ItemList candidate{&effect, &list};
      const auto has = [&](const auto& wanted) {
        const Param* field = candidate.field(wanted.first);
        return field != nullptr && field->type == wanted.second;
      };
      if (std::ranges::all_of(fields, has)) found.push_back(candidate);
    }
  }
  return found;
}

// The list in each file that gives items to it, in the order of their indices.
std::vector<Address> sources_of(const ItemList& items, const Document& document, const World& world) {
  std::vector<Address> sources;
  for (const size_t file : document.order()) {
    if (!world.file->hides(document.file(file).path))
      sources.push_back({file, {"effects", items.effect->name, items.list->name}});
  }
  return sources;
}

std::string value_json(const Param& field, const Value& value, const Path& folder) {
  if (field.type == ParamType::Vec3)
    return field.color ? json_color(value.number) : json_vector(value.number);
  if (field.type == ParamType::Vec2)
    return fmt::format("[{}, {}]", json_number(value.number.x), json_number(value.number.y));
  if (field.type == ParamType::Texture && !value.text.empty())
    return json_quote(path_from(folder, value.text));
  return field.format(value);
}

}  // namespace

const Param* ItemList::field(const std::string& name) const {
  const auto found = std::ranges::find(list->fields, name, &Param::name);
  return found == list->fields.end() ? nullptr : &*found;
}

const Setting* ItemList::setting(const World& world, size_t index, const std::string& field_name) const {
  return world.settings.find(list_item_path(*effect, *list, index) + "." + field_name);
}

size_t ItemList::editable_count(const Document& document, const World& world) const {
  size_t count = 0;
  for (const Address& source : sources_of(*this, document, world)) count += document.count(source);
  return count;
}

std::optional<Address> ItemList::address(const Document& document, const World& world, size_t index) const {
  for (const Address& source : sources_of(*this, document, world)) {
    if (index < document.count(source)) return document.find(source)->is_array() ? source / index : source;
    index -= document.count(source);
  }
  return {};
}

std::string ItemList::json(const Values& values, const Path& folder) const {
  std::vector<std::string> members;
  for (const Param& param : list->fields) {
    const auto given = values.find(param.name);
    if (given == values.end() || given->second == param.initial) continue;
    members.push_back(fmt::format(R"("{}": {})", param.name, value_json(param, given->second, folder)));
  }
  return fmt::format("{{{}}}", fmt::join(members, ", "));
}

size_t ItemList::append(Editor& editor, const World& world, const Values& values) const {
  const Document& document = editor.document();
  const size_t index = editable_count(document, world);
  if (index >= max_list_items)
    throw Error(fmt::format("{}.{} may have up to {} items", effect->name, list->name, max_list_items));

  const Address named{0, {"effects", effect->name}};
  editor.append(named / list->name, json(values, absolute_path(document.file(0).path).parent_path()));
  // Naming an effect switches it on, unless the scene or the user says otherwise.
  editor.remove(named / "enabled");
  const Setting& enabled = world.settings.at(effect->name + ".enabled");
  if (enabled.from(Source::User) && !enabled.on()) editor.set(enabled, std::nullopt);
  return index;
}

std::vector<ItemList> decal_lists(const Library& library) {
  using enum ParamType;
  return lists_with(library, {{"position", Vec3}, {"facing", Vec3}, {"turn", Float}, {"size", Vec2}});
}

std::vector<ItemList> stroke_lists(const Library& library) {
  using enum ParamType;
  return lists_with(library,
                    {{"layer", Enum}, {"from", Vec2}, {"to", Vec2}, {"radius", Float}, {"amount", Float}});
}

glm::mat3 decal_axes(vec3 facing, float turn_degrees) {
  facing = unit(facing);
  const vec3 upright = std::abs(facing.y) > 0.99F ? vec3(0, 0, -1) : vec3(0, 1, 0);
  const vec3 right = glm::angleAxis(glm::radians(turn_degrees), facing) * unit(glm::cross(upright, facing));
  return {right, glm::cross(facing, right), facing};
}

}  // namespace grotto
