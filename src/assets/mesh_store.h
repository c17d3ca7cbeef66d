#pragma once

#include <optional>

#include "assets/mesh.h"

namespace grotto {

// Meshes that were slow to build, kept under cache_folder(). Only the names of their materials are kept.

std::string encode_mesh(Mesh mesh);
// Throws an Error unless the bytes are a mesh that is safe to draw.
Mesh decode_mesh(std::string_view bytes);

// Nothing if the entry is missing or damaged.
std::optional<Mesh> load_stored_mesh(uint64_t key);
// Does nothing if the folder cannot be written.
void store_mesh(uint64_t key, const Mesh& mesh);

}  // namespace grotto
