#pragma once

#include "app/session.h"

// Showing the steps of an effect's "how it works" in a running scene.
namespace grotto {

// Takes away a step's settings and view.
void leave_step(Session& session);
// Gives the step's settings in place of the last one's. The user's own values still win.
void enter_step(Session& session, const Effect& effect, const LessonStep& step);
// Nothing while the scene has no such texture; the step's settings may bring it with the next frame.
std::optional<BufferView> view_of(const Session& session, const LessonStep& step);

// All of that with no window. The clock moves on by a frame, so that motion vectors show.
void draw_step(Session& session, const Effect& effect, const LessonStep& step);

}  // namespace grotto
