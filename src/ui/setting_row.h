#pragma once

#include "app/session.h"

namespace grotto::ui {

// A setting's label, the control that its declaration calls for, its tooltip and its reset button.
void setting_row(Session& session, const Setting& setting, const std::string& label);

}  // namespace grotto::ui
