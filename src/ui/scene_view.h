#pragma once

#include "ui/camera_control.h"
#include "ui/edit_mode.h"
#include "ui/lesson_card.h"
#include "ui/notices.h"
#include "ui/play_mode.h"
#include "ui/playback.h"
#include "ui/side_panel.h"
#include "ui/split.h"
#include "ui/workbench.h"

namespace grotto::ui {

// An open scene, with its controls over it.
class SceneView {
 public:
  // Throws an Error for bad input.
  // A target that is played from the start is recorded to `record`, if that is given.
  SceneView(const SessionOptions& options, Window& window, Workbench& workbench, Modes& modes,
            const Path& record);

  // Handles input and draws a frame. Returns false when the user asks for the gallery.
  bool frame();
  Session& session() { return *session_; }
  // What the window returns to after the gallery or a dialog.
  Mode resting_mode() const { return play_ ? Mode::Paused : (editing_ ? Mode::Editing : Mode::Viewing); }
  // The left and right edges of what the panels leave free.
  vec2 free_span() const;
  std::string title() const;
  std::string quality() const;
  // What a model that is dropped here takes: the effect of a material demo, or the stack of the open model.
  std::optional<std::vector<std::string>> stack_for_model() const;

 private:
  // Another session with this one's camera and the user's values, at time 0.
  std::unique_ptr<Session> session_like_this(const Target& target) const;
  // In edit mode, clicks go to the tools and not to the scene.
  void set_editing(bool on);
  void restack_model();
  void toggle_split();
  void toggle_play();
  void play_frame();
  void warn_of_loading() const;
  void draw_picture();
  void press(int key);
  bool press_to_edit(int key);
  void draw_edit_panel();
  void finish_edits();
  void type(char letter);
  std::vector<const Setting*> keyed_events();
  void save_screenshot();
  void draw_interface();
  void title_bar();
  void transport_bar(float start, float width);
  void camera_controls(bool with_names);

  Window& window_;
  Modes& modes_;
  Workbench& workbench_;
  EditMode edit_mode_;
  bool editing_ = false;
  bool side_panel_waits_ = false;  // closed for edit mode
  double resolution_option_ = 0;
  SidePanel panel_;
  SessionOptions options_;
  std::unique_ptr<Session> session_;
  std::optional<Split> split_;
  std::optional<PlayMode> play_;
  bool play_toggled_ = false;
  CameraControl camera_;
  Playback playback_;
  Problems problems_;
  LessonCard lesson_;
  bool interface_shown_ = true;
  bool help_shown_ = false;
  bool leaving_ = false;
};

}  // namespace grotto::ui
