#pragma once

#include <cstddef>
#include <cstdint>

namespace grotto {

// How long each of a World's lists is, at some point of building it.
struct Extent {
  uint32_t fixed = 0, moving = 0, breakables = 0;
  uint32_t nodes = 0, actors = 0, lights = 0, live_lights = 0, carried = 0;  // of its Animation
  uint32_t items = 0;  // that objects add to effects' lists
  uint32_t seeds = 0;  // one for each mesh placed
  bool operator==(const Extent&) const = default;
};

// What changed in a World that was edited in place.
struct Patch {
  size_t first_fixed = SIZE_MAX,
         end_fixed = 0;    // the run of World::fixed that only moved or changed its tint
  bool recast = false;     // from `first_fixed` on, instances came, went, or changed mesh or material
  bool items = false;      // an effect's list has grown, or its items have changed
  bool placements = true;  // objects or lights have changed
  bool inexact = false;    // something that depends on the change has not followed it
};

}  // namespace grotto
