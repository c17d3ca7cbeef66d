#pragma once

#include "assets/geometry.h"

namespace grotto {

// One part for each material in use, at full detail only.
Mesh plain_mesh(const Geometry& geometry, const std::vector<MeshMaterial>& materials);
// As the renderer wants it: large parts in chunks, with levels of detail, ordered for the vertex cache.
Mesh finished_mesh(const Geometry& geometry, const std::vector<MeshMaterial>& materials);

}  // namespace grotto
