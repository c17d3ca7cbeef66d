#pragma once

#include "assets/mesh.h"

namespace grotto {

// Cuts a mesh's surface into up to `count` patches round evenly spread points, and thickens each inward into
// a closed shard. A shard is a part of the result, in the mesh's own space.
Mesh fracture(const Mesh& mesh, int count);

}  // namespace grotto
