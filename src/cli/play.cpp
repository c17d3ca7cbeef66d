#include "base/output.h"
#include "cli/commands.h"
#include "cli/diagnostics.h"
#include "play/game.h"
#include "play/run.h"
#include "ui/application.h"

namespace grotto::cli {
namespace {

// With no window, and no OpenGL.
void print_outcome(const SessionOptions& options, const Path& record) {
  play::Run run{play::Replay::load(options.replay)};
  Inputs inputs;
  const Library library(home_folder(), options.effect_folders, inputs);
  ShapeCache shapes;
  const auto world = load_world(options.target, home_folder(), library, shapes, inputs);
  world->settings.assign("quality=" + options.quality);
  for (const std::string& assignment : options.assignments) world->settings.assign(assignment);
  print_warnings(inputs.warnings());
  play::Game game(*world);
  run.play_until(game, run.replay.inputs.size());
  run.replay.target = options.target.name;
  if (!record.empty()) write_file(record, run.replay.format());
  fmt::print("{}", play::state_json(game));
}

}  // namespace

std::optional<int> follow_replay(SessionOptions& options) {
  if (options.replay.empty()) return std::nullopt;
  const play::Replay replay = play::Replay::load(options.replay);
  options.target.play = true;
  if (options.target.name.empty()) options.target.name = replay.target;
  if (options.target.name.empty()) throw Error({options.replay}, "this replay names no target, so give one");
  if (!replay.target.empty() && Path(replay.target).stem() != Path(options.target.name).stem())
    print_warnings({Place{options.replay}.describe("this was recorded in " + json_quote(replay.target))});
  return static_cast<int>(replay.inputs.size());
}

void PlayCommand::run() const {
  SessionOptions options = session;
  options.target.play = true;
  follow_replay(options);
  if (!record.empty()) check_writable(record);
  json ? print_outcome(options, record) : ui::run_application(options, {}, record);
}

}  // namespace grotto::cli
