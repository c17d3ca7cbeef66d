#pragma once

#include "edit/editor.h"

// The scene's own objects, lights and scatter rules, as the inspector and the console edit them.
namespace grotto {

// "hut" for an item that has that name, else what it places, such as "lily_pad" or "spot light".
std::string label_of(const JsonText& item, const std::string& list);
// By its name, or as "#N" for the Nth placement. Throws an Error for an unknown one.
Address find_item(const Document& document, const std::string& name);
std::vector<std::string> item_names(const Document& document);

// An item's own "position", "rotation" and "scale". A light's rotation turns (0, -1, 0) to its direction.
Transform transform_of(const Document& document, const Address& item);
// Writes only the keys that differ from `now`, in the form that they were typed in.
void set_transform(Editor& editor, const Address& item, const Transform& now, const Transform& wanted);
// The angles that rotation_from_degrees turns into `rotation`.
vec3 degrees_of(quat rotation);

// The copy comes next in the list, with a name of its own.
Address duplicate(Editor& editor, const Address& item);
// An object at `position` for a prefab, a creature, a shape or an OBJ file.
Address spawn(Editor& editor, const std::string& name, vec3 position);
// These return what to tell the user.
std::string undo_step(Editor& editor);
std::string redo_step(Editor& editor);

// The names that the scene and its layers define under `key`, such as "materials".
std::vector<std::string> defined_names(const Document& document, const std::string& key);

}  // namespace grotto
