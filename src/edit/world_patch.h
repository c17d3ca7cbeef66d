#pragma once

#include "edit/document.h"
#include "scene/patch.h"
#include "scene/world.h"

namespace grotto {

// Changes `world`, which shows `shown`, to show the document, in a time that depends on how much differs.
// Nothing means that it must be built again; it is then still fit to draw.
std::optional<Patch> patch_world(World& world, const Document::Snapshot& shown, const Document& document);

}  // namespace grotto
