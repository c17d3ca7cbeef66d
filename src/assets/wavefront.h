#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/text.h"

// The words and numbers of OBJ and MTL files.
namespace grotto {

// Removes the first word from `text` and returns it.
inline std::string_view take_word(std::string_view& text) {
  const char* const end = text.end();
  const char* first = text.begin();
  while (first != end && is_blank(*first)) ++first;
  const char* last = first;
  while (last != end && !is_blank(*last)) ++last;
  text = {last, end};
  return {first, last};
}

// Removes the first line from `text` and returns it, trimmed.
std::string_view take_line(std::string_view& text);

// Nothing unless it is a number within 1e18 of zero. A decimal comma is an Error.
std::optional<float> parse_number(std::string_view word, const Place& place);

}  // namespace grotto
