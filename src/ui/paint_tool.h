#pragma once

#include "tools/item_lists.h"
#include "ui/brush.h"

namespace grotto::ui {

// Adds strokes to the lists that take them, which is how foliage's density and the ground's blend are
// painted.
class PaintTool : public Tool {
 public:
  std::string name() const override { return "Paint"; }
  std::string hint() const override {
    return "Drag over the ground to paint. Hold Shift to do the opposite.";
  }
  void panel(Session& session) override;
  void use(Session& session, const Pointer& pointer) override;
  bool press(Session& /*session*/, int key) override { return brush_.press(key); }

 private:
  // One choice of one list's "layer".
  struct Target {
    ItemList strokes;
    size_t layer = 0;
  };
  static std::vector<Target> targets(const Session& session);

  Brush brush_;
  int target_ = 0;
  int removing_ = 0;
  float strength_ = 1;
  float softness_ = 0.5F;
  std::vector<Brush::Dab> unshown_;  // while a large scene is still being built
};

}  // namespace grotto::ui
