#pragma once

#include "app/session.h"

namespace grotto::ui {

// Settings listed by path, under the effect, material, light or object that they belong to.
class SettingGroups {
 public:
  // The settings whose paths hold every word of `query`; with no query, those of the scene's own things.
  void draw(Session& session, const std::string& query);

 private:
  struct Group {
    std::string path;
    std::vector<const Setting*> settings;
  };

  void collect(Session& session);
  static void draw_rows(Session& session, const Group& group);

  std::string query_;
  int generation_ = -1;
  std::vector<Group> groups_;
  bool cut_short_ = false;
};

}  // namespace grotto::ui
