#pragma once

#include "app/session.h"

namespace grotto::ui {

// A setting's label, the control that its declaration calls for, its tooltip and its reset button.
void setting_row(Session& session, const Setting& setting, const std::string& label);

// For a setting outside the scene. `value` is the user's, and it returns whether that changed.
bool value_row(const Setting& setting, const std::string& label, std::optional<Value>& value);

}  // namespace grotto::ui
