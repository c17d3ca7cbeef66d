#pragma once

#include "tools/spawner.h"
#include "ui/brush.h"

namespace grotto::ui {

// Clicks or brushes prefabs and shapes onto surfaces, and erases them.
class SpawnTool : public Tool {
 public:
  std::string name() const override { return "Prefabs"; }
  std::string hint() const override;
  void panel(Session& session) override;
  void use(Session& session, const Pointer& pointer) override;
  bool press(Session& /*session*/, int key) override { return mode_ != Place && brush_.press(key); }
  bool leaves_drag_to_camera() const override { return mode_ == Place; }

 private:
  enum Mode { Place, Scatter, Erase };

  void refresh(const Session& session);
  void catalogue();
  void variation_rows();

  Spawner spawner_;
  Brush brush_;
  ClickWatch click_;
  int mode_ = Place;
  std::vector<Spawnable> all_;
  int generation_ = -1;
  double listed_at_ = 0;
  std::string query_;
};

}  // namespace grotto::ui
