#include "bench/measure.h"

#include <glad/gl.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <deque>
#include <fstream>

#include "bench/html.h"
#include "gl/context.h"

namespace grotto {
namespace {

// Enough to keep the GPU busy, and few enough that the clock follows it.
constexpr size_t frames_in_flight = 2;
constexpr int count_samples = 5;

double now_ms(clockid_t clock = CLOCK_MONOTONIC) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

size_t resident_bytes() {
  size_t mapped_pages = 0;
  size_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

// Notes when each frame finishes on the GPU.
class FrameQueue {
 public:
  void frame_submitted() {
    fences_.push_back(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    glFlush();
    // A software renderer has finished the frame already, so its time must not go to a later one.
    if (fences_.size() >= (gl::driver().software ? 1 : frames_in_flight)) retire_oldest();
  }

  // The time from each frame's predecessor finishing to its own.
  std::vector<double> finish() {
    while (!fences_.empty()) retire_oldest();
    return intervals_;
  }

 private:
  void retire_oldest() {
    glClientWaitSync(fences_.front(), GL_SYNC_FLUSH_COMMANDS_BIT, GL_TIMEOUT_IGNORED);
    glDeleteSync(fences_.front());
    fences_.pop_front();
    const double now = now_ms();
    intervals_.push_back(now - last_finish_);
    last_finish_ = now;
  }

  std::deque<GLsync> fences_;
  std::vector<double> intervals_;
  double last_finish_ = now_ms();
};

void draw_step(Session& session, bool on_tour, double share_of_tour) {
  const World& world = session.world();
  if (on_tour) session.camera = world.tour_camera(share_of_tour * world.tour_length());
  session.advance(1.0 / steps_per_second);
  session.draw();
  if (!session.error().empty()) throw Error(session.error());
}

void time_frames(Session& session, bool on_tour, const BenchPlan& plan, Measurement& result) {
  // A software renderer waits for its workers inside `draw`; this thread's own clock leaves that out.
  const clockid_t cpu_clock = gl::driver().software ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC;
  std::vector<FrameTimes> times;
  const auto collect_times = [&] { std::ranges::move(session.take_times(), std::back_inserter(times)); };
  session.time_passes(true);
  gl::finish();
  FrameQueue queue;
  for (int frame = -plan.warmup; frame < plan.frames; ++frame) {
    const double start = now_ms(cpu_clock);
    draw_step(session, on_tour, std::max(frame, 0) / static_cast<double>(plan.frames));
    if (frame >= 0) result.samples.push_back({.cpu_ms = now_ms(cpu_clock) - start});
    queue.frame_submitted();
    collect_times();
  }
  const std::vector<double> intervals = queue.finish();
  gl::finish();
  collect_times();
  session.time_passes(false);

  result.wall = summarize({intervals.begin() + plan.warmup, intervals.end()});
  const uint64_t last = times.empty() ? 0 : times.back().frame;
  std::erase_if(times, [&](const FrameTimes& frame) { return frame.frame + plan.frames <= last; });
  result.passes = mean_pass_times(times);
  for (FrameTimes& frame : times)
    result.samples[plan.frames - 1 - (last - frame.frame)].passes = std::move(frame.passes);
  for (int frame = 0; frame < plan.frames; ++frame) {
    result.samples[frame].wall_ms = intervals[plan.warmup + frame];
    result.cpu_ms += result.samples[frame].cpu_ms / plan.frames;
  }
}

// Reading the counts stalls the GPU, so they come from frames of their own.
FrameCounts mean_counts(Session& session, bool on_tour) {
  FrameCounts sum = session.counts();
  if (!on_tour) return sum;
  for (int sample = 1; sample < count_samples; ++sample) {
    // The first frame after a jump has no history to cull with.
    for (int repeat = 0; repeat < 2; ++repeat) draw_step(session, true, sample / double{count_samples});
    const FrameCounts counts = session.counts();
    sum = {sum.triangles + counts.triangles, sum.draws + counts.draws, sum.dispatches + counts.dispatches};
  }
  return {sum.triangles / count_samples, sum.draws / count_samples, sum.dispatches / count_samples};
}

}  // namespace

double FrameSample::pass_ms(const std::string& name) const {
  double ms = 0;
  for (const PassTime& pass : passes) ms += pass.name == name ? pass.ms : 0;
  return ms;
}

Measurement measure(const SessionOptions& options, const BenchPlan& plan) {
  Measurement result{.name = options.target.name, .target = options.target.name, .frames = plan.frames};
  const double start = now_ms();
  Session session(options);
  draw_step(session, false, 0);
  gl::finish();
  result.load_ms = now_ms() - start;

  const World& world = session.world();
  const bool follows_player = session.game() != nullptr && options.camera.empty();
  const bool on_tour =
      !follows_player && world.tour_length() > 0 && (options.camera.empty() || options.camera == "tour");
  result.camera = on_tour ? "tour" : options.camera.empty() ? world.cameras.front().first : options.camera;
  if (follows_player) result.camera = "player";
  session.touring = false;
  // By then, particles and waves have reached their usual numbers.
  if (session.game() == nullptr) session.seek(std::max(world.poster_time, session.time()));
  time_frames(session, on_tour, plan, result);
  result.thumbnail = html::thumbnail_of(session.read_picture());
  result.counts = mean_counts(session, on_tour);
  result.gpu_bytes = session.gpu_bytes();
  result.process_bytes = resident_bytes();
  result.warnings = session.warnings();
  return result;
}

}  // namespace grotto
