#pragma once

#include "ui/effects_tab.h"
#include "ui/setting_groups.h"
#include "ui/timing_tab.h"

namespace grotto::ui {

class SidePanel {
 public:
  void draw(Session& session);
  // Opens the panel with the keyboard in its search box.
  void start_search();
  // What it takes from the right of the window.
  float width() const;
  bool shows_timing() const { return open && tab_ == Timing; }

  bool open = true;
  double resolution = 100;  // of the picture, as a percentage of the window's

 private:
  enum Tab { Effects, Scene, Timing, Buffers };

  void search_box();
  void scene_tab(Session& session);

  int tab_ = Effects;
  std::string query_;
  bool focus_search_ = false;
  EffectsTab effects_;
  SettingGroups groups_;
  TimingTab timing_;
};

}  // namespace grotto::ui
