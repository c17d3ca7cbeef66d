#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>
#include <csignal>
#include <functional>
#include <map>
#include <memory>
#include <type_traits>

#include "cli/commands.h"
#include "cli/diagnostics.h"
#include "ui/application.h"

namespace grotto::cli {
namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;
constexpr int max_frames = 1'000'000;
constexpr double max_seconds = 100 * 86400;
constexpr auto target_help = "A scene's name, a scene file, an OBJ file or demo:EFFECT";

template <class Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
  Number number{};
  const auto [end, failure] = std::from_chars(text.begin(), text.end(), number);
  if (failure == std::errc() && end == text.end() && number >= least && number <= most) return number;
  return std::nullopt;
}

std::optional<ivec2> parse_pair(std::string_view text, char separator, int least, int most) {
  const size_t middle = text.find(separator);
  if (middle == std::string_view::npos) return std::nullopt;
  const auto first = parse_number(text.substr(0, middle), least, most);
  const auto second = parse_number(text.substr(middle + 1), least, most);
  if (!first || !second) return std::nullopt;
  return ivec2(*first, *second);
}

// An option whose text `read` stores, or refuses by returning false.
CLI::Option* add_parsed(CLI::App& app, const std::string& name, const std::string& form,
                        const std::string& help, const std::string& expected,
                        const std::function<bool(const std::string&)>& read) {
  const auto store = [=](const std::string& text) {
    if (!read(text))
      throw CLI::ValidationError(name, fmt::format(R"(expected {}, found "{}")", expected, text));
  };
  return app.add_option_function<std::string>(name, store, help)->type_name(form);
}

void add_effects_option(CLI::App& app, std::vector<Path>& folders) {
  const auto store = [&](const std::vector<std::string>& names) {
    folders.assign(names.begin(), names.end());
  };
  app.add_option_function<std::vector<std::string>>(
         "--effects", store, "A folder of effect folders; they may replace built-in ones")
      ->type_name("DIR")
      ->allow_extra_args(false);
}

void add_set_option(CLI::App& app, std::vector<std::string>& assignments) {
  app.add_option("--set", assignments, "Changes a setting; repeatable")
      ->type_name("PATH=VALUE")
      ->allow_extra_args(false);
}

void add_scene_options(CLI::App& app, SessionOptions& options) {
  add_parsed(app, "--size", "WxH", fmt::format("In pixels ({}x{})", options.size.x, options.size.y),
             fmt::format("WxH with sides of 1 to {}", max_picture_side), [&](const std::string& text) {
               const auto size = parse_pair(text, 'x', 1, max_picture_side);
               if (size) options.size = *size;
               return size.has_value();
             });
  app.add_option("--camera", options.camera, R"(One of the scene's cameras, or "tour")")->type_name("NAME");
  app.add_option("--quality", options.quality, "low, medium or high (the default)")
      ->type_name("LEVEL")
      ->check(CLI::IsMember({"low", "medium", "high"}).description(""));
  add_set_option(app, options.assignments);
  app.add_option("--material", options.target.materials,
                 "Stacks a material effect on an OBJ file; repeatable")
      ->type_name("EFFECT")
      ->allow_extra_args(false);
  add_effects_option(app, options.effect_folders);
}

void add_exec_option(CLI::App& app, std::vector<std::string>& scripts) {
  app.add_option("--exec", scripts, R"(Runs console commands first, with ";" between them; repeatable)")
      ->type_name("COMMANDS")
      ->allow_extra_args(false);
}

CLI::Option* add_replay_option(CLI::App& app, SessionOptions& options) {
  return app.add_option("--replay", options.replay, "Play the scene with this recorded input")
      ->type_name("FILE");
}

CLI::App* add_play(CLI::App& parent, PlayCommand& command) {
  CLI::App& app = *parent.add_subcommand("play", "Walk into a scene");
  app.add_option("TARGET", command.session.target.name, fmt::format("{}; none is the replay's", target_help));
  app.add_option("--record", command.record, "Write the input to this file")->type_name("FILE");
  CLI::Option* replay = add_replay_option(app, command.session);
  app.add_flag("--json", command.json, "Run the replay with no window, and print the final state")
      ->needs(replay);
  add_scene_options(app, command.session);
  app.callback([&] {
    if (command.session.target.name.empty() && command.session.replay.empty())
      throw CLI::RequiredError("TARGET");
  });
  return &app;
}

CLI::App* add_render(CLI::App& parent, RenderCommand& command) {
  CLI::App& app = *parent.add_subcommand("render", "Draw pictures or video, with no window");
  app.add_option("TARGET", command.session.target.name, fmt::format("{}; none is the gallery", target_help));
  app.add_option("-o,--output", command.output, "A .png, .mp4 or .gif, or the gallery's folder")
      ->type_name("PATH");
  add_parsed(app, "--time", "SECONDS", "The moment to draw (the scene's poster time; 0 with --frames)",
             fmt::format("0 to {} seconds", max_seconds), [&](const std::string& text) {
               command.time = parse_number(text, 0.0, max_seconds);
               return command.time.has_value();
             });
  app.add_option("--view", command.view, "Draw an intermediate buffer")->type_name("BUFFER");
  add_parsed(app, "--frames", "A:B", "Draw frames A to B, 60 to a second, to video or numbered files",
             fmt::format("A:B with 0 <= A <= B <= {}", max_frames), [&](const std::string& text) {
               const auto range = parse_pair(text, ':', 0, max_frames);
               if (range) command.frames = {range->x, range->y};
               return range && range->x <= range->y;
             });
  add_replay_option(app, command.session);
  app.add_option("--explain", command.explained, "Draw each step of how an effect works, to numbered files")
      ->type_name("EFFECT")
      ->excludes("--frames", "--view");
  add_scene_options(app, command.session);
  add_exec_option(app, command.scripts);
  return &app;
}

CLI::App* add_bench(CLI::App& parent, BenchCommand& command) {
  CLI::App& app = *parent.add_subcommand("bench", "Time scenes off screen");
  app.add_option("TARGET", command.targets, fmt::format("{}; none is the gallery", target_help));
  app.add_option("-o,--output", command.output, "Also write Google Benchmark JSON")->type_name("FILE");
  app.add_option("--csv", command.csv, "Also write a row for each frame")->type_name("FILE");
  app.add_option("--html", command.html, "Also write a report with pictures and plots")->type_name("FILE");
  add_parsed(app, "--sweep", "PATH=A,B,C", "Time each of these values of a setting",
             "PATH=A,B,C with no value empty or repeated", [&](const std::string& text) {
               command.sweep = Sweep::parse(text);
               return command.sweep.has_value();
             });
  app.add_option("--frames", command.plan.frames, "Frames to time")
      ->check(CLI::Range(1, max_frames))
      ->capture_default_str();
  app.add_option("--warmup", command.plan.warmup, "Untimed frames before those")
      ->check(CLI::Range(0, max_frames))
      ->capture_default_str();
  add_replay_option(app, command.session);
  add_scene_options(app, command.session);
  app.callback([&] { command.frames_given = app.count("--frames") > 0; });
  return &app;
}

CLI::App* add_compare(CLI::App& parent, CompareCommand& command) {
  CLI::App& app = *parent.add_subcommand("compare", "Show what changed between two of bench's JSON files");
  app.add_option("BEFORE", command.before)->required();
  app.add_option("AFTER", command.after)->required();
  add_parsed(app, "--fail-over", "PERCENT", "Exit 1 if a scene is slower by more than this, beyond noise",
             "a percentage of 0 or more", [&](std::string_view text) {
               if (text.ends_with('%')) text.remove_suffix(1);
               command.fail_over = parse_number(text, 0.0, Range().max);
               return command.fail_over.has_value();
             });
  return &app;
}

CLI::App* add_check(CLI::App& parent, CheckCommand& command) {
  CLI::App& app = *parent.add_subcommand("check", "Find mistakes in scenes, effects, meshes and images");
  app.add_option("FILE", command.files, "A scene, an effect's folder, an OBJ file or an image")->required();
  app.add_flag("--json", command.json, "Report as JSON");
  app.add_option("--shaders", command.shader_folder, "Also write each whole shader to this folder")
      ->type_name("DIR");
  add_scene_options(app, command.session);
  return &app;
}

CLI::App* add_list(CLI::App& parent, ListCommand& command) {
  CLI::App& app = *parent.add_subcommand("list", "Name the scenes and effects");
  app.add_flag("--json", command.json, "As JSON, with every parameter");
  add_effects_option(app, command.effect_folders);
  return &app;
}

CLI::App* add_schema(CLI::App& parent, SchemaCommand& command) {
  CLI::App& app = *parent.add_subcommand("schema", "Write JSON Schemas of scenes and manifests, for editors");
  app.add_option("-o,--output", command.output, "The folder to write to (.grotto)")->type_name("DIR");
  add_effects_option(app, command.effect_folders);
  return &app;
}

CLI::App* add_new(CLI::App& parent, NewCommand& command) {
  CLI::App& app = *parent.add_subcommand("new", "Start a scene or an effect in the current folder");
  app.add_option("KIND", command.kind)->required()->check(CLI::IsMember({"scene", "effect"}));
  app.add_option("NAME", command.name)->required();
  return &app;
}

CLI::App* add_resources(CLI::App& parent, ResourcesCommand& command) {
  CLI::App& app =
      *parent.add_subcommand("resources", "List a scene's textures, materials, meshes and missing files");
  app.add_option("TARGET", command.target.name, target_help)->required();
  app.add_flag("--json", command.json, "Report as JSON");
  add_set_option(app, command.assignments);
  add_effects_option(app, command.effect_folders);
  return &app;
}

CLI::App* add_import(CLI::App& parent, ImportCommand& command) {
  CLI::App& app = *parent.add_subcommand("import", "Check an OBJ file and make a prefab of it");
  ImportOptions& options = command.options;
  FrameOptions& frame = options.frame;
  app.add_option("MODEL", options.model, "An OBJ file")->required()->type_name("");
  app.add_option("-o,--output", options.parent, "Where to make the prefab's folder (prefabs)")
      ->type_name("DIR");
  app.add_option("--name", options.name, "Of the prefab and its folder (the model's)")->type_name("NAME");
  CLI::Option* units = app.add_option("--units", frame.units, "What one of the file's units is")
                           ->type_name("UNIT")
                           ->check(CLI::IsMember(unit_names()));
  add_parsed(app, "--height", "METRES", "Scale it to this height instead", "0.001 to 10000 metres",
             [&](const std::string& text) {
               frame.height = parse_number(text, 0.001F, 10000.0F);
               return frame.height.has_value();
             })
      ->excludes(units);
  app.add_option("--up", frame.up, "The file's axis that points up")
      ->type_name("AXIS")
      ->transform(CLI::IsMember(axis_names(), CLI::ignore_case));
  app.add_option("--pivot", frame.pivot, "Where its origin goes")
      ->type_name("PLACE")
      ->check(CLI::IsMember(pivot_names()));
  add_parsed(app, "--turn", "DEGREES", "Turn it about Y, so that it faces +Z", "-360 to 360 degrees",
             [&](const std::string& text) {
               const auto turn = parse_number(text, -360.0F, 360.0F);
               frame.turn = turn.value_or(0);
               return turn.has_value();
             });
  app.add_option("--textures", options.texture_folders, "Also look here for missing textures; repeatable")
      ->type_name("DIR")
      ->allow_extra_args(false);
  app.add_flag("--dry-run", command.dry_run, "Report, but write nothing");
  return &app;
}

// Runs each subcommand with the arguments that it was given, and returns whether it succeeded.
using Runners = std::map<const CLI::App*, std::function<bool()>>;

template <class Kind>
void add_command(CLI::App& parent, CLI::App* (*declare)(CLI::App&, Kind&), Runners& runners) {
  const auto command = std::make_shared<Kind>();
  runners[declare(parent, *command)] = [command] {
    if constexpr (std::is_void_v<decltype(command->run())>) {
      command->run();
      return true;
    } else {
      return command->run();
    }
  };
}

int run(int argc, char** argv) {
  CLI::App app("Real-time game effects to look at, take apart and time. With no command, opens the window.",
               "grotto");
  app.set_version_flag("--version", "grotto " GROTTO_VERSION);
  app.require_subcommand(0, 1);
  SessionOptions window{.size = {1600, 900}, .quality = ""};
  std::vector<std::string> scripts;
  app.add_option("TARGET", window.target.name, fmt::format("{}; none is the gallery", target_help));
  add_scene_options(app, window);
  add_exec_option(app, scripts);

  Runners runners;
  add_command(app, add_render, runners);
  add_command(app, add_bench, runners);
  add_command(app, add_play, runners);
  add_command(app, add_compare, runners);
  add_command(app, add_check, runners);
  add_command(app, add_list, runners);
  add_command(app, add_schema, runners);
  add_command(app, add_new, runners);
  add_command(app, add_resources, runners);
  add_command(app, add_import, runners);
  try {
    app.parse(argc, argv);
    if (!app.get_subcommands().empty() && !app.parse_order().empty()) {
      throw CLI::ValidationError(app.parse_order().front()->get_name(), "must come after the command");
    }
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : bad_usage;
  }

  if (!app.get_subcommands().empty()) return runners.at(app.get_subcommands().front())() ? 0 : bad_input;
  ui::run_application(window, scripts);
  return 0;
}

}  // namespace
}  // namespace grotto::cli

int main(int argc, char** argv) {
  // Past a limit on file size, a write then fails as on a full disk, instead of killing the program.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const int status = grotto::cli::run(argc, argv);
    grotto::flush_standard_output();
    return status;
  } catch (const std::exception& error) {
    grotto::cli::print_failure(error);
    return grotto::cli::bad_input;
  }
}
