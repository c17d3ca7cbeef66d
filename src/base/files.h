#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace grotto {

using Path = std::filesystem::path;

constexpr size_t max_file_bytes = size_t{1} << 30;
constexpr size_t max_source_bytes = size_t{64} << 20;  // JSON and GLSL

// Tells two states of a path apart, even two saves in one second. All zero for a missing file.
struct Stamp {
  int64_t modified_ns = 0;
  int64_t size = 0;
  uint64_t inode = 0;
  int64_t touched_ns = 0;  // also moves with permissions, and when a copy keeps its old date

  static Stamp of(const Path& path);
  bool operator==(const Stamp&) const = default;
};

// Without a BOM, and with every line end as "\n".
std::string plain_text(std::string content);

class Forms;

// Everything that one load read or looked for, and its warnings. Hot reload watches these paths, those of
// a failed load too. Safe to share between threads.
class Inputs {
 public:
  std::string bytes(const Path& path, size_t limit = max_file_bytes);
  // As plain_text gives it.
  std::string text(const Path& path, size_t limit = max_source_bytes);
  // Records a file or folder without reading it; it need not exist.
  Stamp watch(const Path& path);
  void warn(const Place& place, std::string_view cause);

  std::map<Path, Stamp> stamps() const;
  std::vector<std::string> warnings() const;

  // If set, collects the keys that are looked for in JSON files.
  Forms* forms = nullptr;

 private:
  mutable std::mutex mutex_;
  std::map<Path, Stamp> stamps_;
  std::vector<std::string> warnings_;
};

// Writes beside `path` and renames, so that a failure leaves an earlier file whole.
void write_file(const Path& path, std::string_view content);

// Absolute, with links resolved as far as it exists.
Path real_path(const Path& file);

// The folder that holds glsl/, scenes/ and data/: GROTTO_HOME, or found from the executable.
Path home_folder();
// Grotto's folder under the XDG cache folder. It may not exist yet.
Path cache_folder();

}  // namespace grotto
