#pragma once

#include "base/param.h"

// Click to add a key, drag to move it, right-click to remove it. Both return whether the value changed.
namespace grotto::ui {

bool edit_curve(Value& curve, const std::optional<Range>& range);
bool edit_gradient(Value& gradient);

}  // namespace grotto::ui
