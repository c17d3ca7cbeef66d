#include "base/files.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <utility>

namespace grotto {

constexpr size_t max_warnings = 100;

Stamp Stamp::of(const Path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return {};
  const auto nanoseconds = [](timespec time) { return time.tv_sec * 1'000'000'000 + time.tv_nsec; };
  return {nanoseconds(status.st_mtim), status.st_size, status.st_ino, nanoseconds(status.st_ctim)};
}

std::string Inputs::bytes(const Path& path, size_t limit) {
  const auto size = static_cast<size_t>(watch(path).size);
  std::error_code failure;
  if (!is_regular_file(path, failure)) throw Error({path}, failure ? failure.message() : "not a file");
  if (size > limit) throw Error({path}, fmt::format("the file is over the limit of {} MiB", limit >> 20));
  std::string content(size, '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error({path}, std::strerror(errno));
  file.read(content.data(), static_cast<std::streamsize>(size));
  content.resize(file.gcount());
  return content;
}

std::string plain_text(std::string content) {
  if (content.starts_with("\xEF\xBB\xBF")) content.erase(0, 3);
  size_t length = std::min(content.find('\r'), content.size());
  for (size_t i = length; i < content.size(); ++i) {
    if (content[i] == '\r' && content[i + 1] == '\n') continue;
    content[length++] = content[i] == '\r' ? '\n' : content[i];
  }
  content.resize(length);
  return content;
}

std::string Inputs::text(const Path& path, size_t limit) { return plain_text(bytes(path, limit)); }

Stamp Inputs::watch(const Path& path) {
  const Stamp stamp = Stamp::of(path);
  const std::scoped_lock lock(mutex_);
  stamps_.try_emplace(path, stamp);
  return stamp;
}

void Inputs::warn(const Place& place, std::string_view cause) {
  std::string text = place.describe(cause);
  const std::scoped_lock lock(mutex_);
  if (warnings_.size() > max_warnings || std::ranges::find(warnings_, text) != warnings_.end()) return;
  warnings_.push_back(warnings_.size() < max_warnings ? std::move(text) : "further warnings are left out");
}

std::map<Path, Stamp> Inputs::stamps() const {
  const std::scoped_lock lock(mutex_);
  return stamps_;
}

std::vector<std::string> Inputs::warnings() const {
  const std::scoped_lock lock(mutex_);
  return warnings_;
}

Path real_path(const Path& file) {
  std::error_code failure;
  const Path whole = absolute(file, failure);
  const Path real = failure ? file : weakly_canonical(whole, failure);
  return failure ? file : real;
}

Path home_folder() {
  if (const char* home = std::getenv("GROTTO_HOME"); home != nullptr && *home != '\0') return home;
  for (Path folder = std::filesystem::read_symlink("/proc/self/exe"); folder.has_relative_path();) {
    folder = folder.parent_path();
    for (const Path& home : {folder, folder / "share/grotto"}) {
      if (exists(home / "glsl/pipeline")) return canonical(home);
    }
  }
  throw Error(
      "cannot find Grotto's glsl/ folder above the executable; set GROTTO_HOME to the folder that holds it");
}

Path cache_folder() {
  if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache != '\0')
    return Path(cache) / "grotto";
  const char* home = std::getenv("HOME");
  return (home != nullptr ? Path(home) / ".cache" : std::filesystem::temp_directory_path()) / "grotto";
}

}  // namespace grotto
