#pragma once

#include "app/session.h"
#include "tools/resource_tables.h"

namespace grotto::ui {

// The tables of `grotto resources`, for the open scene.
class ResourceWindow {
 public:
  // Under the title bar, between the two edges of `span`.
  void draw(Session& session, vec2 span);
  void toggle() { open_ = !open_; }
  void forget_scene() { taken_for_.clear(); }

 private:
  void refresh(Session& session);
  void filter_row();
  void draw_table(ResourceTable& table);
  bool passes(const ResourceTable::Row& row) const;

  std::vector<ResourceTable> tables_;
  std::string summary_;
  std::vector<uint64_t> taken_for_;  // the state of the scene that the tables show
  double taken_at_ = 0;
  bool open_ = false;
  bool table_is_new_ = false;  // it has yet to be measured and sorted
  std::vector<float> widths_;
  int table_ = 0;
  std::string query_;
  bool marked_only_ = false;
};

}  // namespace grotto::ui
