#pragma once

#include <glm/gtx/hash.hpp>
#include <string>
#include <unordered_map>
#include <vector>

#include "edit/document.h"

namespace grotto {

// The objects that a brush may crowd or erase: those of the scene's own file that place something by its name
// and have no name themselves. They are kept in a grid that follows the document, undo included.
class PlacedObjects {
 public:
  struct Object {
    ItemId id = 0;
    std::string kind;  // the prefab or shape
    vec3 position{0};
    bool any_height = false;  // it stands "on" something, so its y says little
  };

  // Takes time for what changed since the last call, not for the whole scene.
  void follow(const Document& document);
  std::vector<const Object*> within(vec3 point, float reach) const;

  // Nothing for any other item.
  static std::optional<Object> read(const JsonText& item);

 private:
  JsonText list_{"[]"};
  std::unordered_map<ivec2, std::vector<Object>> cells_;
};

}  // namespace grotto
