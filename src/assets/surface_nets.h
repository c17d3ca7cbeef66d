#pragma once

#include <functional>
#include <optional>

#include "assets/geometry.h"

namespace grotto {

// Meshes the surface where `distance` is zero, facing its positive side, and open where it leaves `bounds`.
// Gives nothing if that takes over `max_vertices`.
std::optional<Geometry> surface_nets(const std::function<float(vec3)>& distance, const Bounds& bounds,
                                     float cell, size_t max_vertices);

}  // namespace grotto
