#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "gl/handle.h"

namespace grotto::gl {

// Marks moments in the GPU's work and reports them later, without waiting.
class Timer {
 public:
  void mark();
  // The oldest `count` marks, in nanoseconds, or nothing if the GPU has not passed them yet.
  std::vector<int64_t> take(size_t count);

 private:
  std::deque<Handle<GL_QUERY>> pending_;
  std::vector<Handle<GL_QUERY>> spare_;
  std::deque<int64_t> clock_times_;
};

}  // namespace grotto::gl
