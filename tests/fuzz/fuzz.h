#pragma once

#include <map>
#include <optional>
#include <string>

namespace grotto::fuzz {

// One parser. It may throw an Error; any other exception, or a sanitizer's report, is a finding.
struct Parser {
  void (*run)(const std::string& input);
  bool takes_json = false;
};

const std::map<std::string, Parser>& parsers();

// Changes one value or adds one key that the readers know. Nothing if `text` is not JSON.
std::optional<std::string> mutate_json(const std::string& text, unsigned seed);

}  // namespace grotto::fuzz
