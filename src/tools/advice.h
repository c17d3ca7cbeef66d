#pragma once

#include "tools/inventory.h"

namespace grotto {

// Marks what is oversized, and what could be loaded or drawn as one.
void add_advice(Inventory& inventory);

// The first few names, and how many more there are.
std::string listed(const std::set<std::string>& names);

}  // namespace grotto
