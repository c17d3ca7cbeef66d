#pragma once

#include "app/session.h"

namespace grotto::ui {

// Edits and saves one item of an effect's list, such as a particle emitter.
class EditorTab {
 public:
  void draw(Session& session);
  void choose(std::string prefix) { chosen_ = std::move(prefix); }

 private:
  struct Item {
    const Effect* effect = nullptr;
    const ParamList* list = nullptr;
    std::string prefix;  // its path, with a last dot
  };

  void collect(Session& session);
  const Item& item_menu(const Settings& settings);
  void file_rows(Session& session, const Item& item);
  void save(Session& session, const Item& item, const Path& file);

  int generation_ = -1;
  std::vector<Item> items_;
  std::vector<std::string> titles_;
  std::string chosen_;
  std::string file_;  // empty is a name made from the item's path
  bool asking_ = false;
};

}  // namespace grotto::ui
