#pragma once

#include <functional>

#include "app/session.h"

namespace grotto {

// Inclusive, at 60 to a second.
struct FrameRange {
  int first = 0;
  int last = 0;
};

// The frames to draw so that those of `wanted` come out as they would in a run from frame 0: the ones in
// front only build up history.
FrameRange with_lead_in(const Session& session, FrameRange wanted);

// Calls `drawn` with each frame's number while it is the session's picture. Frame 0 is at `start` seconds.
void draw_frames(Session& session, double start, FrameRange frames, const std::function<void(int)>& drawn);

}  // namespace grotto
