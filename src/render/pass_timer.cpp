#include "render/pass_timer.h"

#include <algorithm>

namespace grotto {

PassTimer::Scope::~Scope() {
  if (timer_.timing_) timer_.timer_.mark();
  glPopDebugGroup();
}

void PassTimer::begin_frame(uint64_t frame) {
  timing_ = enabled;
  if (!timing_) return;
  pending_.push_back({frame});
  timer_.mark();
}

PassTimer::Scope PassTimer::time(const std::string& name, Stage stage) {
  glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, name.c_str());
  if (timing_) pending_.back().passes.push_back({name, stage_names()[static_cast<size_t>(stage)]});
  return Scope(*this);
}

std::vector<FrameTimes> PassTimer::take() {
  std::vector<FrameTimes> frames;
  for (; !pending_.empty(); pending_.pop_front()) {
    const std::vector<PassTime>& runs = pending_.front().passes;
    const std::vector<int64_t> marks = timer_.take(runs.size() + 1);
    if (marks.empty()) break;
    std::vector<PassTime>& passes = frames.emplace_back(FrameTimes{pending_.front().frame}).passes;
    for (size_t i = 0; i < runs.size(); ++i) {
      const auto found = std::ranges::find(passes, runs[i].name, &PassTime::name);
      (found != passes.end() ? *found : passes.emplace_back(runs[i])).ms +=
          static_cast<double>(marks[i + 1] - marks[i]) / 1e6;
    }
  }
  return frames;
}

}  // namespace grotto
