#include "cli/commands.h"
#include "cli/diagnostics.h"
#include "cli/exec.h"
#include "gl/context.h"

namespace grotto::cli {
namespace {

void save(const Session& session, const Path& file) {
  save_png(file, session.read_picture());
  fmt::print("{}\n", file.string());
  std::fflush(stdout);
}

Path numbered(const Path& file, int frame) {
  return file.parent_path() / fmt::format("{}_{:04}.png", file.stem().string(), frame);
}

void render(const RenderCommand& command, const SessionOptions& options, const Path& output) {
  ScriptedSession scripted(options);
  scripted.run(command.scripts);
  Session& session = scripted.session();
  session.view.name = command.view;
  const FrameRange frames = command.frames.value_or(FrameRange{});
  const double start = command.time.value_or(command.frames       ? 0
                                             : session.time() > 0 ? session.time()
                                                                  : session.world().poster_time);
  session.seek(start + static_cast<double>(frames.first) / steps_per_second);
  session.draw_settled();
  save(session, command.frames ? numbered(output, frames.first) : output);
  for (int frame = frames.first + 1; frame <= frames.last; ++frame) {
    session.advance(1.0 / steps_per_second);
    session.draw();
    if (!session.error().empty()) throw Error(session.error());
    save(session, numbered(output, frame));
  }
}

void render_gallery(const RenderCommand& command) {
  const Path folder = command.output.empty() ? "gallery" : command.output;
  create_directories(folder);
  SessionOptions options = command.session;
  for (const SceneSummary& scene : list_scenes(home_folder())) {
    options.target.name = scene.file;
    render(command, options, folder / (scene.name + ".png"));
  }
}

}  // namespace

void RenderCommand::run() const {
  const gl::HeadlessContext context;
  if (session.target.name.empty()) return render_gallery(*this);
  if (output.has_extension() && output.extension() != ".png" && output.extension() != ".PNG") {
    throw Error({output}, "pictures are written as PNG, so the name must end in .png");
  }
  render(*this, session, output.empty() ? "out.png" : output);
}

}  // namespace grotto::cli
