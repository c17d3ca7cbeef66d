#pragma once

#include "ui/editor_tab.h"
#include "ui/effects_tab.h"
#include "ui/setting_groups.h"
#include "ui/timing_tab.h"

namespace grotto::ui {

class SidePanel {
 public:
  void draw(Session& session);
  // Opens the panel with the keyboard in its search box.
  void start_search();
  // Call when another session takes the place of the one that it has drawn.
  void forget_session();
  // What it takes from the right of the window.
  float width() const;
  bool shows_timing() const { return open && tab_ == Timing; }
  void add_times(const std::vector<FrameTimes>& frames) { timing_.add(frames); }

  bool open = true;
  double resolution = 100;                              // of the picture, as a percentage of the window's
  std::optional<std::vector<std::string>> model_stack;  // the material effects on an OBJ target

 private:
  enum Tab { Effects, Scene, Editor, Timing, Buffers, UserOptions };

  void search_box();
  void effects_tab(Session& session);
  void scene_tab(Session& session);

  int tab_ = Effects;
  std::string query_;
  bool focus_search_ = false;
  EffectsTab effects_;
  EditorTab editor_;
  SettingGroups groups_;
  TimingTab timing_;
};

}  // namespace grotto::ui
