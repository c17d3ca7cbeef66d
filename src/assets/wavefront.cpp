#include "assets/wavefront.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace grotto {

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return trimmed(line);
}

std::optional<float> parse_number(std::string_view word, const Place& place) {
  double value = 0;
  const auto [end, failure] =
      std::from_chars(word.begin() + (word.starts_with('+') ? 1 : 0), word.end(), value);
  if (failure == std::errc() && end == word.end() && std::abs(value) < 1e18) return static_cast<float>(value);
  if (word.find(',') == std::string_view::npos) return {};
  throw Error(place,
              fmt::format(R"(expected a number with a decimal point, found "{}")", word.substr(0, 40)));
}

}  // namespace grotto
