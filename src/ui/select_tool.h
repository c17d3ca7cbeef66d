#pragma once

#include "ui/handles.h"
#include "ui/inspector.h"
#include "ui/outliner.h"

namespace grotto::ui {

// Chooses objects and lights, drags them by handles, and shows them in the outliner and the inspector.
class SelectTool : public Tool {
 public:
  std::string name() const override { return "Select"; }
  std::string hint() const override { return "Ctrl adds to the selection and snaps a drag."; }
  void panel(Session& session) override;
  void use(Session& session, const Pointer& pointer) override;
  void draw_over_picture(Session& session) override;
  bool press(Session& session, int key) override;
  bool leaves_drag_to_camera() const override { return !handles_.held(); }

 private:
  struct Dragged {
    Transform frame, start;
  };

  void select(const Document& document, const Address& item);
  std::vector<Address> movable_items(Session& session);
  Transform handles_place(Session& session, const Address& item) const;
  void drag(Session& session, const std::vector<Address>& items, const Handles::Change& change);
  void click(Session& session, const Pointer& pointer);
  void add_menu(Session& session);
  void duplicate_all(Editor& editor);
  void remove_all(Editor& editor);
  void frame_all(Session& session);

  Selection selection_;
  Handles handles_;
  Outliner outliner_;
  Inspector inspector_;
  bool own_axes_ = false;
  std::vector<Dragged> dragged_;
  ClickWatch click_;
};

}  // namespace grotto::ui
