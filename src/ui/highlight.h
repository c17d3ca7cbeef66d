#pragma once

#include "edit/selection.h"
#include "ui/tool.h"

// What edit mode draws over the picture to show the selection and the lights.
namespace grotto::ui {

// Outlines their meshes, or boxes them where those are too many, and shows how far lights reach.
void draw_highlight(Session& session, const std::vector<Address>& items);

// A dot for each of the scene's own lights.
void draw_light_markers(Session& session);
// The light whose dot is at a point of the interface.
std::optional<Address> light_at(Session& session, vec2 at);

}  // namespace grotto::ui
