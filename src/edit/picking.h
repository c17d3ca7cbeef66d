#pragma once

#include <functional>

#include "edit/document.h"
#include "scene/world.h"

namespace grotto {

struct Ray {
  vec3 origin{0};
  vec3 direction{0, 0, -1};  // of length 1
};

struct Pick {
  vec3 point{0};
  vec3 normal{0, 1, 0};  // of the face, toward the ray's origin
  float distance = 0;
  const Instance* instance = nullptr;  // in World::fixed or World::moving, until the next edit shows
  size_t placement = 0;                // counts the scene's objects, then its lights, then its scatter rules
};

// The nearest face of the scene's meshes along the ray. What effects draw themselves, such as grass and
// water, lets it through, and so does a pick that `accept` refuses.
std::optional<Pick> pick(const World& world, const Pose& pose, const Ray& ray,
                         const std::function<bool(const Pick&)>& accept = {});

// The item of "objects", "lights" or "scatter" that a placement comes from.
std::optional<Address> address_of(const Document& document, size_t placement);
size_t placement_count(const Document& document);
size_t placement_of(const Document& document, const Address& item);

}  // namespace grotto
