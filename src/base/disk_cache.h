#pragma once

#include <optional>

#include "base/files.h"

namespace grotto {

// A folder of things that were slow to make, under the user's cache. It never fails: an entry that is damaged
// or cannot be written is a miss.
struct DiskCache {
  const char* name;
  size_t max_entries;  // about; the oldest go, since each edit makes a new one

  std::optional<std::string> load(uint64_t key) const;
  void store(uint64_t key, std::string_view bytes) const;
};

}  // namespace grotto
