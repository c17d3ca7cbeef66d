#pragma once

#include <string>
#include <vector>

#include "edit/editor.h"

namespace grotto {

// A layer that adds something to see, and not only definitions.
struct Layer {
  Path file;
  std::string contents;  // "3 objects, 1 light"
  bool shown = true;
};

// In the order that they load.
std::vector<Layer> additive_layers(const Document& document, const World& world);
// An edit of the scene's "hidden_layers".
void show_layer(Editor& editor, const Path& file, bool shown);

}  // namespace grotto
