#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/session.h"

namespace grotto {

// One setting, and the values to time it at.
struct Sweep {
  std::string path;
  std::vector<std::string> values;

  // From "PATH=A,B,C". A comma within brackets or quotes belongs to its value.
  static std::optional<Sweep> parse(std::string_view text);
  // Throws an Error for a path or value that the target would refuse, before any time goes on measuring.
  void check(const SessionOptions& options) const;
};

}  // namespace grotto
