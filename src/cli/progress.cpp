#include "cli/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <cmath>
#include <csignal>
#include <utility>

#include "base/error.h"

namespace grotto::cli {
namespace {

std::atomic<int> stop_signal = 0;

void note_signal(int number) {
  stop_signal = number;
  std::signal(number, SIG_DFL);
}

void handle_stop_signals(void (*handler)(int)) {
  for (const int number : {SIGINT, SIGTERM}) {
    // A shell's background job ignores Ctrl+C, and must go on doing so.
    if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

}  // namespace

void Progress::count_frame() {
  const auto now = std::chrono::steady_clock::now();
  // The first frame also compiles shaders and replays the simulation, so it says nothing of the pace.
  if (++done_ == 1) first_done_ = now;
  std::string line = fmt::format("{} of {} frames", done_, total_);
  if (done_ > 1 && done_ < total_) {
    const double each = std::chrono::duration<double>(now - first_done_).count() / (done_ - 1);
    const long left = std::lround(each * (total_ - done_));
    line += fmt::format(", {}:{:02} left", left / 60, left % 60);
  }
  if (isatty(STDERR_FILENO) != 0) {
    clear();
    fmt::print(stderr, "{}", line);
    on_screen_ = true;
  } else if (10 * done_ / total_ != 10 * (done_ - 1) / total_) {
    fmt::print(stderr, "{}\n", line);
  }
}

void Progress::clear() {
  if (std::exchange(on_screen_, false)) std::fputs("\r\033[K", stderr);
}

GentleStop::GentleStop() { handle_stop_signals(note_signal); }

GentleStop::~GentleStop() {
  handle_stop_signals(SIG_DFL);
  if (stop_signal != 0) std::raise(stop_signal);
}

void GentleStop::throw_if_asked() {
  if (stop_signal != 0) throw Error("stopped");
}

}  // namespace grotto::cli
