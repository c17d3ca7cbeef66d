#pragma once

#include <deque>

#include "effect/pass.h"
#include "gl/timer.h"
#include "render/readout.h"

namespace grotto {

// Times passes back to back, so that they add up to the frame, and names them for graphics debuggers.
class PassTimer {
 public:
  class Scope {
   public:
    explicit Scope(PassTimer& timer) : timer_(timer) {}
    Scope(const Scope&) = delete;
    ~Scope();

   private:
    PassTimer& timer_;
  };

  void begin_frame(uint64_t frame);
  [[nodiscard]] Scope time(const std::string& name, Stage stage);
  std::vector<FrameTimes> take();

  bool enabled = false;

 private:
  gl::Timer timer_;
  std::deque<FrameTimes> pending_;
  bool timing_ = false;
};

}  // namespace grotto
