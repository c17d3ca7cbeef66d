#include "assets/mesh_store.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace grotto {
namespace {

constexpr size_t max_entries = 200;

Path store_folder() { return cache_folder() / "shapes"; }
Path entry_path(uint64_t key) { return store_folder() / fmt::format("{:016x}.mesh", key); }
uint64_t checksum(std::string_view body, uint64_t key) { return std::hash<std::string_view>()(body) ^ key; }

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

// Each edit of a shape makes a new entry, so the oldest must go.
void prune() {
  std::multimap<int64_t, Path> by_age;
  for (const auto& entry : std::filesystem::directory_iterator(store_folder())) {
    by_age.emplace(Stamp::of(entry).modified_ns, entry);
  }
  for (; by_age.size() > max_entries; by_age.erase(by_age.begin())) remove(by_age.begin()->second);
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
  const std::string file = Inputs().bytes(entry_path(key));
  uint64_t sum = 0;
  const std::string_view body =
      std::string_view(file).substr(file.copy(reinterpret_cast<char*>(&sum), sizeof(sum)));
  if (sum != checksum(body, key)) return {};
  return decode_mesh(body);
} catch (const Error&) {
  return {};
}

void store_mesh(uint64_t key, const Mesh& mesh) try {
  std::string body = encode_mesh(mesh);
  const uint64_t sum = checksum(body, key);
  body.insert(0, reinterpret_cast<const char*>(&sum), sizeof(sum));
  create_directories(store_folder());
  write_file(entry_path(key), body);
  prune();
} catch (const std::runtime_error&) {
  return;  // the shape is built again next time
}

}  // namespace grotto
