#pragma once

#include "app/session.h"
#include "tools/item_lists.h"
#include "ui/thumbnail.h"

namespace grotto::ui {

// Thumbnails of the cells of an effect's texture "atlas", one for each choice of its list's field "mark".
class MarkPicker {
 public:
  // Returns the mark that the user picked this frame. Draws nothing for a list that has no marks.
  std::optional<size_t> draw(const Session& session, const ItemList& decals, size_t chosen);

 private:
  void load(const Session& session, const Setting& atlas);

  std::optional<Thumbnail> picture_;
  std::pair<std::string, Stamp> loaded_;
};

}  // namespace grotto::ui
