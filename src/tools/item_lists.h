#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "edit/editor.h"

namespace grotto {

// An effect's list that a tool can fill. The names and types of its fields say which tool, so that a user's
// effect gets the same ones. It points into the Library.
struct ItemList {
  using Values = std::map<std::string, Value>;

  const Effect* effect = nullptr;
  const ParamList* list = nullptr;

  const Param* field(const std::string& name) const;
  // Null when the World has no such item.
  const Setting* setting(const World& world, size_t index, const std::string& field_name) const;
  // The items that the scene and its layers list. Those that prefabs carry come after them.
  size_t editable_count(const Document& document, const World& world) const;
  // Nothing for an item that a prefab carries.
  std::optional<Address> address(const Document& document, const World& world, size_t index) const;

  // Adds an item to the scene's own file, and switches the effect on. Returns its index.
  size_t append(Editor& editor, const World& world, const Values& values) const;
  // The values that differ from their defaults, as a file in `folder` holds them.
  std::string json(const Values& values, const Path& folder) const;
};

// With vec3 position, vec3 facing, float turn and vec2 size.
std::vector<ItemList> decal_lists(const Library& library);
// With a choice of layer, vec2 from, vec2 to, float radius and float amount.
std::vector<ItemList> stroke_lists(const Library& library);

// The picture's right and up, and its facing. make_projector in glsl/lib/projector.glsl gives the same.
glm::mat3 decal_axes(vec3 facing, float turn_degrees);

}  // namespace grotto
