#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

namespace grotto::cli {

inline void print_error(std::string_view error) { fmt::print(stderr, "error: {}\n", error); }

inline void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
}

}  // namespace grotto::cli
