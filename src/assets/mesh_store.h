#pragma once

#include <optional>

#include "assets/mesh.h"

namespace grotto {

// Meshes that were slow to build, kept under cache_folder(). Only the names of their materials are kept.

// Nothing if the entry is missing or damaged.
std::optional<Mesh> load_stored_mesh(uint64_t key);
// Does nothing if the folder cannot be written.
void store_mesh(uint64_t key, const Mesh& mesh);

}  // namespace grotto
