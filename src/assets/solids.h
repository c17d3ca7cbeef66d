#pragma once

#include <functional>

#include "assets/shape.h"

namespace grotto {

// What one step of a sculpture adds or cuts.
struct Solid {
  std::function<float(vec3)> distance;  // negative inside
  Bounds bounds;                        // empty for one without end
};

// Reads its "type", its dimensions and where it stands.
Solid read_solid(Fields& fields, const ShapeLookup& lookup);

}  // namespace grotto
