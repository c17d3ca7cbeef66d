#include "gl/timer.h"

#include <chrono>

#include "gl/context.h"

namespace grotto::gl {

void Timer::mark() {
  // llvmpipe's queries leave out the time of compute work.
  if (driver().software) {
    glFinish();
    clock_times_.push_back(
        std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count());
    return;
  }
  if (spare_.empty()) spare_.emplace_back("pass time", GL_TIMESTAMP);
  glQueryCounter(pending_.emplace_back(std::move(spare_.back())).id(), GL_TIMESTAMP);
  spare_.pop_back();
}

std::vector<int64_t> Timer::take(size_t count) {
  GLint arrived = GL_TRUE;
  if (!driver().software) glGetQueryObjectiv(pending_[count - 1].id(), GL_QUERY_RESULT_AVAILABLE, &arrived);
  std::vector<int64_t> times(arrived == GL_TRUE ? count : 0);
  for (int64_t& time : times) {
    if (driver().software) {
      time = clock_times_.front();
      clock_times_.pop_front();
    } else {
      glGetQueryObjecti64v(spare_.emplace_back(std::move(pending_.front())).id(), GL_QUERY_RESULT, &time);
      pending_.pop_front();
    }
  }
  return times;
}

}  // namespace grotto::gl
