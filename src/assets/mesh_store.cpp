#include "assets/mesh_store.h"

#include <algorithm>

#include "base/disk_cache.h"

namespace grotto {
namespace {

constexpr DiskCache stored_meshes{"shapes", 600};

// Passes each run of the mesh's bytes to `copy`, and each count before it resizes, so that one function
// serves for both writing and reading. `room` is how many items all the lists may have.
template <class Copy>
void transfer(Mesh& mesh, size_t room, Copy copy) {
  const auto value = [&](auto& item) { copy(&item, sizeof(item)); };
  const auto count = [&](auto& list) {
    uint64_t size = list.size();
    value(size);
    if (size > room) throw Error("damaged");
    room -= size;
    list.resize(size);
  };
  const auto array = [&](auto& list) {
    count(list);
    copy(list.data(), list.size() * sizeof(list[0]));
  };
  array(mesh.vertices);
  array(mesh.indices);
  value(mesh.bounds);
  count(mesh.parts);
  for (MeshPart& part : mesh.parts) {
    value(part.material);
    value(part.bounds);
    array(part.lods);
  }
  count(mesh.materials);
  for (MeshMaterial& material : mesh.materials) array(material.name);
}

bool is_sound(const Mesh& mesh) {
  const auto has_indices = [&](const MeshLod& lod) {
    return lod.index_count % 3 == 0 && uint64_t{lod.first_index} + lod.index_count <= mesh.indices.size();
  };
  const auto is_whole = [&](const MeshPart& part) {
    return part.material < mesh.materials.size() && !part.lods.empty() && part.lods.size() <= max_lods &&
           std::ranges::all_of(part.lods, has_indices);
  };
  return std::ranges::all_of(mesh.parts, is_whole) &&
         std::ranges::all_of(mesh.indices, [&](uint32_t index) { return index < mesh.vertices.size(); });
}

}  // namespace

std::string encode_mesh(Mesh mesh) {
  std::string bytes;
  transfer(mesh, SIZE_MAX,
           [&](const void* source, size_t size) { bytes.append(static_cast<const char*>(source), size); });
  return bytes;
}

Mesh decode_mesh(std::string_view bytes) {
  Mesh mesh;
  transfer(mesh, bytes.size(), [&](void* target, size_t size) {
    if (bytes.copy(static_cast<char*>(target), size) < size) throw Error("cut off");
    bytes.remove_prefix(size);
  });
  if (!is_sound(mesh)) throw Error("damaged");
  return mesh;
}

std::optional<Mesh> load_stored_mesh(uint64_t key) try {
  const std::optional<std::string> bytes = stored_meshes.load(key);
  return bytes ? std::optional(decode_mesh(*bytes)) : std::nullopt;
} catch (const Error&) {
  return {};
}

void store_mesh(uint64_t key, const Mesh& mesh) { stored_meshes.store(key, encode_mesh(mesh)); }

}  // namespace grotto
