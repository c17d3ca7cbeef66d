#pragma once

#include "app/session.h"
#include "ui/source_view.h"

namespace grotto::ui {

// Opens the effect's lesson when it is pressed. It draws nothing for an effect that has none.
void lesson_button(const Effect& effect);
// The effect that a demo shows, if it has a lesson.
const Effect* lesson_of_demo(const Session& session);

// "How it works": steps through an effect's buffers and settings in the open scene.
class LessonCard {
 public:
  // Call it every frame, before the picture is drawn.
  void update(Session& session);
  void draw(Session& session, float left, float free_width);
  // Opens a demo's lesson, goes to the next step, or closes after the last.
  void advance(Session& session);
  bool is_open() const { return !effect_.empty(); }
  // Returns whether it was open.
  bool close(Session& session);

 private:
  void go_to(Session& session, const Effect& effect, int step);
  void step_tabs(Session& session, const Effect& effect);
  void footer(Session& session, const Effect& effect);

  std::string effect_;  // empty while it is closed
  int step_ = 0;
  const World* entered_in_ = nullptr;  // a reload forgets the step's settings
  int generation_ = 0;
  int frames_without_view_ = 0;
  bool viewed_ = false;
  bool source_wanted_ = false;
  std::optional<SourceView> source_;
};

}  // namespace grotto::ui
