#pragma once

#include "base/forms.h"

namespace grotto {

// The text of a JSON Schema (draft 7) for the form `root` and all that it refers to. Throws if one of those
// is not in `forms`.
std::string json_schema(const FormsByName& forms, const std::string& root, const std::string& title);

}  // namespace grotto
