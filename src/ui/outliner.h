#pragma once

#include "edit/selection.h"

namespace grotto::ui {

// The list of a scene's objects, lights and scatter rules, with a search box.
class Outliner {
 public:
  // Returns whether the user double-clicked a row.
  bool draw(const Document& document, Selection& selection, float height);
  void scroll_to(size_t placement) { wanted_ = placement; }

 private:
  void search(const Document& document);
  size_t placement_at(size_t row) const { return query_.empty() ? row : matches_[row]; }
  bool draw_row(const Document& document, Selection& selection, size_t row);

  std::string query_;
  std::vector<size_t> matches_;
  std::pair<std::string, size_t> searched_;  // the query, and how many items there were
  uint64_t searched_revision_ = 0;
  std::optional<size_t> wanted_;
  size_t anchor_row_ = 0;  // where a Shift+click's range starts
};

}  // namespace grotto::ui
