#include "base/disk_cache.h"

#include <fmt/core.h>

#include <map>

namespace grotto {
namespace {

std::string checksum(std::string_view bytes, uint64_t key) {
  return fmt::format("{:016x}", std::hash<std::string_view>()(bytes) ^ key);
}

Path entry_path(const DiskCache& cache, uint64_t key) {
  return cache_folder() / cache.name / fmt::format("{:016x}", key);
}

void prune(const Path& folder, size_t max_entries) {
  std::multimap<int64_t, Path> by_age;
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    by_age.emplace(Stamp::of(entry).modified_ns, entry);
  for (; by_age.size() > max_entries; by_age.erase(by_age.begin())) remove(by_age.begin()->second);
}

}  // namespace

std::optional<std::string> DiskCache::load(uint64_t key) const try {
  constexpr size_t checksum_digits = 16;
  std::string bytes = Inputs().bytes(entry_path(*this, key));
  const std::string stated = bytes.substr(0, checksum_digits);
  bytes.erase(0, checksum_digits);
  if (stated != checksum(bytes, key)) return {};
  return bytes;
} catch (const Error&) {
  return {};
}

void DiskCache::store(uint64_t key, std::string_view bytes) const try {
  const Path file = entry_path(*this, key);
  create_directories(file.parent_path());
  write_file(file, checksum(bytes, key).append(bytes));
  // Now and then, since it looks at every entry.
  if (key % 16 == 0) prune(file.parent_path(), max_entries);
} catch (const std::runtime_error&) {
  return;  // it is made again next time
}

}  // namespace grotto
