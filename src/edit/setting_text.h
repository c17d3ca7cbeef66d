#pragma once

#include "edit/document.h"
#include "scene/world.h"

namespace grotto {

// Writes the user's value of a setting into the text that declares it. `built` is the text that `world` was
// built from. False when no scene can hold it.
bool write_setting(Document& document, const Document::Snapshot& built, const World& world,
                   const Setting& setting);

// Whether the setting's path or meaning rests on one item of a list, and so goes stale when the list changes.
bool belongs_to_item(const World& world, const Setting& setting);

// `"bloom": true` as an object, if `path` leads into it.
JsonText with_switch_opened(const JsonText& root, const JsonPath& path);

// "#rrggbb" where that says it exactly, else linear numbers.
std::string json_color(vec3 linear);

}  // namespace grotto
