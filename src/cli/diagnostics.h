#pragma once

#include <fmt/core.h>

#include <cstdio>
#include <string>
#include <system_error>
#include <vector>

#include "base/output.h"

namespace grotto::cli {

inline void print_error(std::string_view error) { print_diagnostic("error", error); }

// fmt's own message for a failed print does not say which file it means.
inline void print_failure(const std::exception& error) {
  const auto* failed_call = dynamic_cast<const std::system_error*>(&error);
  const bool printing = failed_call != nullptr && std::ferror(stdout) != 0;
  print_error(printing ? "standard output: cannot write: " + failed_call->code().message() : error.what());
}

inline void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) print_diagnostic("warning", warning);
}

}  // namespace grotto::cli
