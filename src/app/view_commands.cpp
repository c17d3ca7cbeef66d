#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/commands.h"
#include "app/jump.h"
#include "edit/json_edit.h"

namespace grotto {
namespace {

using Words = Command::Words;

Words paths(CommandHost& host, const Words& arguments) {
  Words all;
  if (!arguments.empty()) return all;
  for (const Settings* table : {&std::as_const(host.session().settings()), &host.options().table()}) {
    for (const Setting& setting : table->all()) all.push_back(setting.path());
  }
  return all;
}

Words paths_then_values(CommandHost& host, const Words& arguments) {
  if (arguments.size() != 1) return paths(host, arguments);
  const Setting* setting = host.session().settings().find(arguments[0]);
  if (setting == nullptr) setting = host.options().table().find(arguments[0]);
  if (setting == nullptr) return {};
  return setting->param().type == ParamType::Bool ? Words{"true", "false"} : setting->param().choices;
}

void get(CommandHost& host, const Words& arguments) {
  const std::string group = arguments[0] + (arguments[0].ends_with('.') ? "" : ".");
  const Settings& table =
      group.starts_with(Options::prefix) ? host.options().table() : host.session().settings();
  bool listed = false;
  for (const Setting& setting : table.all()) {
    if (!setting.path().starts_with(group)) continue;
    host.print(setting.path() + " = " + setting.param().format(setting.value()));
    listed = true;
  }
  if (listed) return;
  const Setting& setting = table.at(arguments[0]);
  host.print(setting.param().format(setting.value()));
}

// With no value, takes the user's away.
void set(CommandHost& host, const Words& arguments) {
  const Setting& setting = setting_named(host, arguments[0]);
  std::optional<Value> value;
  if (arguments.size() > 1) value = setting.param().parse(as_list(arguments[1]), setting.path());
  if (!setting.path().starts_with(Options::prefix)) return host.session().editor().set(setting, value);
  host.options().set(setting, value);
  if (const std::string message = host.options().save(); !message.empty()) host.print(message);
}

Words events(CommandHost& host, const Words& arguments) {
  Words all;
  for (const Setting& setting : host.session().settings().all()) {
    if (arguments.empty() && setting.param().type == ParamType::Event) all.push_back(setting.path());
  }
  return all;
}

void trigger(CommandHost& host, const Words& arguments) {
  Session& session = host.session();
  // An effect's name stands for its only event.
  Words named = events(host, {});
  std::erase_if(named, [&](const std::string& path) { return !path.starts_with(arguments[0] + "."); });
  const Setting* event = session.settings().find(named.size() == 1 ? named[0] : arguments[0]);
  if (event == nullptr || event->param().type != ParamType::Event)
    throw Error(unknown_name("event", arguments[0], named.empty() ? events(host, {}) : named));
  if (arguments.size() > 1)
    session.settings().set(*event, Source::User, Value{vec4(parse_point(arguments[1]), 0)});
  session.fire(*event);
}

Words cameras(CommandHost& host, const Words& arguments) {
  if (!arguments.empty()) return {};
  Words names{"tour"};
  for (const auto& camera : host.session().world().cameras) names.push_back(camera.first);
  return names;
}

void camera(CommandHost& host, const Words& arguments) {
  Session& session = host.session();
  if (arguments.empty()) {
    return host.print(fmt::format(R"({{"position": {}, "target": {}, "fov": {}}})",
                                  json_vector(session.camera.position), json_vector(session.camera.target),
                                  json_number(session.camera.fov)));
  }
  if (arguments.size() == 1) return session.use_camera(arguments[0]);
  const vec3 position = parse_point(arguments[0]);
  const vec3 target = parse_point(arguments[1]);
  if (position == target) throw Error("a camera's target must differ from its position");
  session.touring = false;
  session.camera.position = position;
  session.camera.target = target;
}

void screenshot(CommandHost& host, const Words& arguments) {
  Session& session = host.session();
  const Path file = arguments.empty() ? next_screenshot_file(session) : Path(arguments[0]);
  if (file.extension() != ".png") throw Error({file}, "a screenshot's name must end in .png");
  session.draw_settled();
  save_png(file, session.read_picture());
  host.print("Saved " + file.string());
}

void time(CommandHost& host, const Words& arguments) {
  if (arguments.empty()) return host.print(json_number(host.session().time()));
  jump_to(host.session(), Json::parse(arguments[0], "time").number({0, 1e6}));
}

Words targets(CommandHost& host, const Words& arguments) {
  if (!arguments.empty()) return arguments.size() == 1 ? Words{"discard"} : Words();
  Words names;
  for (const SceneSummary& scene : list_scenes(home_folder())) names.push_back(scene.name);
  for (const auto& [name, effect] : host.session().library().effects()) {
    if (!effect.pipeline) names.push_back("demo:" + name);
  }
  return names;
}

void load(CommandHost& host, const Words& arguments) {
  if (arguments.size() > 1 && arguments[1] != "discard") throw Error("usage: load TARGET [discard]");
  host.load(arguments[0], arguments.size() > 1);
}

}  // namespace

Path next_screenshot_file(const Session& session) {
  std::string name = session.world().name;
  std::ranges::replace(name, ':', '-');
  std::ranges::replace(name, '/', '-');
  Path file;
  for (int number = 1; file.empty() || exists(file); ++number)
    file = fmt::format("{}-{:03}.png", name, number);
  return file;
}

void add_view_commands(Commands& commands) {
  commands.add({"get", "PATH", "Print a setting, or all that start with PATH", get, paths});
  commands.add({"set", "PATH VALUE...", "Change a setting", set, paths_then_values});
  commands.add({"reset", "PATH", "Go back to the scene's value", set, paths});
  commands.add({"trigger", "EVENT [POSITION...]", "Fire an event now", trigger, events});
  commands.add({"camera", "[NAME|POSITION] [TARGET]", "Go to a named camera or a place, or print the camera",
                camera, cameras});
  commands.add({"screenshot", "[FILE]", "Save the picture as a PNG file", screenshot});
  commands.add({"time", "[SECONDS]", "Go to a time, or print the time", time});
  commands.add({"load", "TARGET [discard]", "Open another scene, model or demo", load, targets});
}

}  // namespace grotto
