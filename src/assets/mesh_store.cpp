#include "assets/mesh_store.h"

#include <fmt/core.h>

#include <cstring>
#include <map>

namespace grotto {
namespace {

constexpr size_t max_entries = 200;

Path store_folder() { return cache_folder() / "shapes"; }
Path entry_path(uint64_t key) { return store_folder() / fmt::format("{:016x}.mesh", key); }
uint64_t checksum(std::string_view body, uint64_t key) { return std::hash<std::string_view>()(body) ^ key; }

// Passes each run of the mesh's bytes to `copy`, and each count before it resizes, so that one function
// serves for both writing and reading.
template <class Copy>
void transfer(Mesh& mesh, Copy copy) {
  const auto value = [&](auto& item) { copy(&item, sizeof(item)); };
  const auto count = [&](auto& list) {
    uint64_t size = list.size();
    value(size);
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

// Each edit of a shape makes a new entry, so the oldest must go.
void prune() {
  std::multimap<int64_t, Path> by_age;
  for (const auto& entry : std::filesystem::directory_iterator(store_folder())) {
    by_age.emplace(Stamp::of(entry).modified_ns, entry);
  }
  for (; by_age.size() > max_entries; by_age.erase(by_age.begin())) remove(by_age.begin()->second);
}

}  // namespace

std::optional<Mesh> load_stored_mesh(uint64_t key) try {
  const std::string file = Inputs().bytes(entry_path(key));
  std::string_view rest = file;
  const auto read = [&](void* target, size_t size) {
    if (size > rest.size()) throw Error("cut off");
    std::memcpy(target, rest.data(), size);
    rest.remove_prefix(size);
  };
  uint64_t sum = 0;
  read(&sum, sizeof(sum));
  if (sum != checksum(rest, key)) return {};
  Mesh mesh;
  transfer(mesh, read);
  return mesh;
} catch (const Error&) {
  return {};
}

void store_mesh(uint64_t key, const Mesh& mesh) try {
  std::string body;
  Mesh copy = mesh;
  transfer(copy,
           [&](const void* source, size_t size) { body.append(static_cast<const char*>(source), size); });
  const uint64_t sum = checksum(body, key);
  body.insert(0, reinterpret_cast<const char*>(&sum), sizeof(sum));
  create_directories(store_folder());
  write_file(entry_path(key), body);
  prune();
} catch (const std::runtime_error&) {
  return;  // the shape is built again next time
}

}  // namespace grotto
