#pragma once

#include <chrono>

namespace grotto::cli {

// Counts frames on standard error: in place on a terminal, and a line for each tenth in a log.
class Progress {
 public:
  explicit Progress(int total) : total_(total) {}
  ~Progress() { clear(); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void count_frame();
  // Frees the terminal's line for other output.
  void clear();

 private:
  int total_;
  int done_ = 0;
  bool on_screen_ = false;
  std::chrono::steady_clock::time_point first_done_;
};

// While one exists, Ctrl+C and SIGTERM wait for `throw_if_asked`, so that unfinished files are removed. The
// program then ends by that signal. A second signal acts at once.
class GentleStop {
 public:
  GentleStop();
  ~GentleStop();
  GentleStop(const GentleStop&) = delete;
  GentleStop& operator=(const GentleStop&) = delete;

  static void throw_if_asked();
};

}  // namespace grotto::cli
