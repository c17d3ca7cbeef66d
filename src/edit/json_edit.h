#pragma once

#include "base/math.h"
#include "edit/json_text.h"

// Edits that leave the rest of a file as it was typed, and lay out what is new to match it. Each returns the
// new root, and throws an Error for a path that cannot be followed.
namespace grotto {

// Makes the objects on the way to `path`. What the old and new values have in common stays as typed.
JsonText with_set(const JsonText& root, const JsonPath& path, const JsonText& value);
// Into the array at `list`, which is made if it is absent or a lone item. An index past the end appends.
JsonText with_inserted(const JsonText& root, const JsonPath& list, size_t index, const JsonText& value);
// The comments around it stay. An absent value is no error.
JsonText with_removed(const JsonText& root, const JsonPath& path);

// `value` laid out afresh: on one line where it fits, else with an entry to a line.
JsonText tidied(const JsonText& value);
// For a narrow text box.
std::string one_key_to_a_line(const JsonText& value);
// Checks text from a person or a tool; `origin` names it in the Error.
JsonText parse_json_text(std::string_view text, const std::string& origin);

// To four decimals with no needless digits, so that 0.1F is 0.1.
std::string json_number(double value);
std::string json_vector(vec3 value);

}  // namespace grotto
