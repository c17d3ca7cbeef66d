#include <algorithm>
#include <deque>
#include <future>
#include <thread>

#include "app/lesson_steps.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/diagnostics.h"
#include "cli/exec.h"
#include "cli/progress.h"
#include "cli/video.h"
#include "gl/context.h"

namespace grotto::cli {
namespace {

// Work that runs beside the rendering. `finished` hears of each job in the order given.
class Backlog {
 public:
  explicit Backlog(size_t most_at_once) : most_at_once_(most_at_once) {}

  void add(
      std::function<void()> job, std::function<void()> finished = [] {}) {
    wait_until(most_at_once_ - 1);
    jobs_.push_back({std::async(std::launch::async, std::move(job)), std::move(finished)});
  }

  void wait_until(size_t left) {
    for (; jobs_.size() > left; jobs_.pop_front()) {
      jobs_.front().result.get();
      jobs_.front().finished();
    }
  }

 private:
  struct Job {
    std::future<void> result;
    std::function<void()> finished;
  };

  size_t most_at_once_;
  std::deque<Job> jobs_;
};

void announce(const Path& file) {
  fmt::print("{}\n", file.string());
  flush_standard_output();
}

void save(const Session& session, const Path& file) {
  save_png(file, session.read_picture());
  announce(file);
}

Path numbered(const Path& file, int number, int digits) {
  return file.parent_path() / fmt::format("{}_{:0{}}.png", file.stem().string(), number, digits);
}

std::string extension_of(const Path& file) { return lower_case(file.extension().native()); }

std::optional<Video::Format> video_format(const Path& file) {
  if (extension_of(file) == ".mp4") return Video::Format::Mp4;
  if (extension_of(file) == ".gif") return Video::Format::Gif;
  return std::nullopt;
}

// Calls `keep` for each frame that was asked for.
void render_frames(const RenderCommand& command, Session& session,
                   const std::function<void(int, Progress&)>& keep) {
  const FrameRange drawn = with_lead_in(session, *command.frames);
  Progress progress(drawn.last - drawn.first + 1);
  draw_frames(session, command.time.value_or(0), drawn, [&](int frame) {
    GentleStop::throw_if_asked();
    if (frame >= command.frames->first) keep(frame, progress);
    progress.count_frame();
  });
}

void write_pngs(const RenderCommand& command, Session& session, const Path& output) {
  constexpr size_t most_bytes_waiting = size_t{256} << 20;
  const size_t fitting = most_bytes_waiting / (size_t{4} * session.size().x * session.size().y);
  Backlog backlog(std::max<size_t>(std::min<size_t>(fitting, std::thread::hardware_concurrency()), 1));
  render_frames(command, session, [&](int frame, Progress& progress) {
    const Path file = numbered(output, frame, 4);
    progress.clear();
    backlog.add([file, picture = session.read_picture()] { save_png(file, picture); },
                [file] { announce(file); });
  });
  backlog.wait_until(0);
}

void write_video(const RenderCommand& command, Session& session, const Path& output, Video::Format format) {
  const GentleStop stop;
  Video video(output, format, session.size());
  Backlog backlog(1);
  render_frames(command, session, [&](int frame, Progress&) {
    if ((frame - command.frames->first) % Video::stride(format) != 0) return;
    backlog.add([&video, picture = session.read_picture()] { video.add(picture); });
  });
  backlog.wait_until(0);
  video.save();
  announce(output);
}

void write_steps(Session& session, const std::string& effect_name, const Path& output) {
  const Place option{"--explain"};
  const Effect& effect = session.library().at(effect_name, option);
  if (effect.lesson.empty()) throw Error(option, fmt::format(R"({} has no "how_it_works")", effect.name));
  if (!session.running(effect)) {
    throw Error(option, fmt::format("{0} does not run in this scene; try demo:{0}", effect.name));
  }
  int number = 0;
  for (const LessonStep& step : effect.lesson) {
    draw_step(session, effect, step);
    save(session, numbered(output, ++number, 1));
  }
}

void render(const RenderCommand& command, const SessionOptions& options, const Path& output) {
  ScriptedSession scripted(options);
  scripted.run(command.scripts);
  Session& session = scripted.session();
  session.view.name = command.view;
  if (const auto format = video_format(output)) return write_video(command, session, output, *format);
  if (command.frames) return write_pngs(command, session, output);
  session.seek(command.time.value_or(session.time() > 0 ? session.time() : session.world().poster_time));
  if (!command.explained.empty()) return write_steps(session, command.explained, output);
  session.draw_settled();
  save(session, output);
}

void render_gallery(const RenderCommand& command) {
  const Path folder = command.output.empty() ? "gallery" : command.output;
  if (video_format(folder)) throw Error({folder}, "a video needs a TARGET");
  make_folder(folder);
  const gl::HeadlessContext context;
  SessionOptions options = command.session;
  for (const SceneSummary& scene : list_scenes(home_folder())) {
    options.target.name = scene.file;
    const Path file = folder / (scene.name + ".png");
    check_writable(file);
    render(command, options, file);
  }
}

// H.264 keeps one colour sample for each 2 x 2 pixels.
ivec2 with_even_sides(ivec2 size) {
  const ivec2 even = size + size % 2;
  if (even != size) print_warnings({fmt::format("an MP4 needs even sides, so it is {}x{}", even.x, even.y)});
  return even;
}

}  // namespace

void RenderCommand::run() {
  const auto steps = follow_replay(session);
  if (steps && !time && !frames) time = static_cast<double>(*steps) / steps_per_second;
  if (session.target.name.empty()) return render_gallery(*this);
  const Path file = output.empty() ? "out.png" : output;
  SessionOptions options = session;
  if (const auto format = video_format(file)) {
    if (!frames) throw Error({file}, "a video needs --frames A:B; one picture is a .png");
    Video::rehearse(file, *format);
    if (format == Video::Format::Mp4) options.size = with_even_sides(options.size);
  } else if (file.has_extension() && extension_of(file) != ".png") {
    throw Error({file}, "the name must end in .png or, with --frames, in .mp4 or .gif");
  } else {
    check_writable(frames ? numbered(file, frames->first, 4) : file);
  }
  const gl::HeadlessContext context;
  render(*this, options, file);
}

}  // namespace grotto::cli
