#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "effect/library.h"

namespace grotto {

constexpr size_t max_recent_files = 10;

// The scene and OBJ files that were opened last, newest first. The list is a convenience, so a failure to
// read or write it is passed over.
class RecentFiles {
 public:
  explicit RecentFiles(Path list) : list_(std::move(list)) {}
  // Those that still exist.
  std::vector<Path> read() const;
  void add(const Path& file) const;

 private:
  Path list_;
};

// Something that the window can open.
struct Destination {
  enum class Kind { Recent, Scene, Nearby, Demo };

  Kind kind = Kind::Scene;
  std::string title;
  std::string detail;
  std::string target;
};

// Recent files, the gallery's scenes, the scene and OBJ files in `folder`, then the effects' demos.
std::vector<Destination> list_destinations(const std::vector<Path>& recent, const Path& home,
                                           const Path& folder, const Library* library);

// Whether a word may be found with other letters between its own.
enum class Spread { Allowed, Refused };
// Lower is better; nothing unless each word of the query is in the text, in any case.
std::optional<size_t> match_cost(std::string_view query, std::string_view text,
                                 Spread spread = Spread::Allowed);

}  // namespace grotto
