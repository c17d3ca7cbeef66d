#pragma once

#include <span>
#include <string>
#include <vector>

#include "scene/world.h"

namespace grotto {

// What decides which materials the renderer handles together.
struct Batching {
  Batching(const Material& material, std::span<const Effect* const> running);

  std::vector<const Effect*> stack;       // those of the material's effects that run
  std::vector<const Effect*> draw_stack;  // of an opaque material, only those that move or clip vertices
  MaterialBlend blend;                    // opaque while the effect that blends it is off
  std::string surface_key;                // equal for materials that one program shades without rebinding
  std::string draw_key;                   // equal for those that one multi-draw covers
};

bool moves_vertices(const Effect* effect);

}  // namespace grotto
