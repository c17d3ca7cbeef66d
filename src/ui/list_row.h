#pragma once

#include <string>

namespace grotto::ui {

// A row to pick, with a faint detail at its right. Both may be any text. Returns whether it was clicked.
bool list_row(const std::string& label, const std::string& detail, bool chosen = false);

}  // namespace grotto::ui
