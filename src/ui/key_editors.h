#pragma once

#include "base/param.h"

// Click to add a key, drag to move it, right-click to remove it. Both return whether the value changed.
namespace grotto::ui {

inline bool has_keys(const Param& param) {
  return param.type == ParamType::Curve || param.type == ParamType::Gradient;
}
bool edit_curve(Value& curve, const std::optional<Range>& range);
bool edit_gradient(Value& gradient);

}  // namespace grotto::ui
