#pragma once

#include "app/session.h"

namespace grotto::ui {

// Lists the frame's textures and buffers, and shows the chosen texture in place of the picture.
void buffers_tab(Session& session);

}  // namespace grotto::ui
