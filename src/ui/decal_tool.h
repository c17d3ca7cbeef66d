#pragma once

#include "ui/decal_handles.h"
#include "ui/mark_picker.h"

namespace grotto::ui {

// Places the items of a list of decals on surfaces, and adjusts them.
class DecalTool : public Tool {
 public:
  std::string name() const override { return "Decals"; }
  std::string hint() const override;
  void panel(Session& session) override;
  void use(Session& session, const Pointer& pointer) override;
  bool press(Session& session, int key) override;
  bool leaves_drag_to_camera() const override { return !selected_ || !handles_.in_use(); }

 private:
  std::optional<ItemList> chosen_list(const Session& session) const;
  // Nothing unless the World shows the selected decal.
  std::optional<size_t> shown_selection(Session& session, const ItemList& decals) const;
  Value& next_value(const Param& field);
  void list_menu(const Session& session);
  void next_rows(const ItemList& decals);
  void selected_rows(Session& session, const ItemList& decals, size_t index);
  std::optional<size_t> draw_dots(Session& session, const Pointer& pointer, const ItemList& decals) const;
  void place(Session& session, const ItemList& decals, const Pick& surface);
  void remove(Session& session, const ItemList& decals, size_t index);

  size_t list_ = 0;
  ItemList::Values next_;  // of the next decal; they follow the selected one
  std::optional<size_t> selected_;
  MarkPicker marks_;
  DecalHandles handles_;
  ClickWatch click_;
};

}  // namespace grotto::ui
