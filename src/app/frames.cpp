#include "app/frames.h"

#include <algorithm>
#include <cmath>

namespace grotto {

FrameRange with_lead_in(const Session& session, FrameRange wanted) {
  const double lead_in = std::ceil(session.memory() * steps_per_second);
  return {static_cast<int>(std::max(wanted.first - lead_in, 0.0)), wanted.last};
}

void draw_frames(Session& session, double start, FrameRange frames, const std::function<void(int)>& drawn) {
  // Not a running sum, whose rounding would depend on the first frame.
  const auto time_of = [&](int frame) { return start + static_cast<double>(frame) / steps_per_second; };
  session.seek(time_of(frames.first));
  session.draw_settled();
  session.skip_frames(frames.first);
  drawn(frames.first);
  for (int frame = frames.first + 1; frame <= frames.last; ++frame) {
    session.advance(time_of(frame) - session.time());
    session.draw();
    if (!session.error().empty()) throw Error(session.error());
    drawn(frame);
  }
}

}  // namespace grotto
