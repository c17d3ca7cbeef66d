#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace grotto {

// Where in the user's input something is. Any part may be missing.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
  std::string json_path;

  // "file:line:column: path: cause", as editors and terminals link it.
  std::string describe(std::string_view cause) const;
};

// Anything that the user can put right: bad input, a missing file, a driver's refusal.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause) : std::runtime_error(cause) {}
  Error(const Place& place, std::string_view cause) : std::runtime_error(place.describe(cause)) {}
};

// `unknown KIND "name"`, with the nearest valid name, or all of them when they are few and none is near.
std::string unknown_name(std::string_view kind, std::string_view name, std::span<const std::string> valid);

// The names in a map, or in a list of pairs.
template <class Map>
std::vector<std::string> keys_of(const Map& map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& entry : map) keys.push_back(entry.first);
  return keys;
}

}  // namespace grotto
