#include "edit/options.h"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "base/output.h"
#include "edit/document.h"
#include "edit/json_edit.h"

namespace grotto {
namespace {

const std::vector<Param>& declared() {
  static const std::vector<Param> params{
      {.name = "quality",
       .type = ParamType::Enum,
       .initial = Value::of(2),
       .choices = {"low", "medium", "high"},
       .doc = "The quality that the window starts with, unless --quality is given"},
      {.name = "resolution",
       .type = ParamType::Enum,
       .choices = {"automatic", "quarter", "half", "three_quarters", "full"},
       .doc = "The picture's size as a share of the window's. Automatic is half on a software renderer."},
      {.name = "vsync",
       .type = ParamType::Bool,
       .initial = Value::of(1),
       .doc = "Wait for the display between frames"},
      {.name = "interface_scale",
       .initial = Value::of(1),
       .range = Range{0.75, 2},
       .doc = "The size of text and controls, on top of the monitor's scale"},
      {.name = "look_speed",
       .initial = Value::of(1),
       .range = Range{0.25, 4},
       .logarithmic = true,
       .doc = "How far a drag turns the camera"},
      {.name = "invert_look",
       .type = ParamType::Bool,
       .doc = "Swap up and down when a drag turns the camera"},
      {.name = "move_step",
       .initial = Value::of(0.25),
       .range = Range{0.001, 10},
       .logarithmic = true,
       .doc = "Metres that a move snaps to while Ctrl is held"},
      {.name = "turn_step",
       .initial = Value::of(15),
       .range = Range{1, 90},
       .doc = "Degrees that a turn snaps to while Ctrl is held"},
      {.name = "scale_step",
       .initial = Value::of(0.1),
       .range = Range{0.01, 1},
       .doc = "The share that scaling snaps to while Ctrl is held"}};
  return params;
}

// Moves a file to a free name beside it.
Path set_aside(const Path& file) {
  Path aside = file.string() + ".damaged";
  for (int number = 2; exists(aside); ++number) aside = fmt::format("{}.damaged-{}", file.string(), number);
  std::error_code failure;
  rename(file, aside, failure);
  if (failure) throw Error({file}, "cannot write: " + failure.message());
  return aside;
}

}  // namespace

Path Options::usual_file() {
  const char* config = std::getenv("XDG_CONFIG_HOME");
  const char* home = std::getenv("HOME");
  const Path folder =
      config != nullptr && *config == '/' ? config : Path(home != nullptr ? home : "") / ".config";
  return folder / "grotto" / "options.json";
}

Options::Options(Path file) : file_(std::move(file)) {
  for (const Param& param : declared()) table_.add(std::string(prefix) + param.name, param);
  try {
    if (Stamp::of(file_) != Stamp{}) read();
  } catch (const Error& error) {
    problems_.push_back(fmt::format("{}; the default options are in use", error.what()));
  }
}

void Options::read() {
  Inputs inputs;
  for (const Json& json : Json::load(file_, inputs).members()) {
    try {
      const Setting& option = table_.at(std::string(prefix) + json.key(), json.place());
      table_.set(option, Source::User, option.param().read(json));
    } catch (const Error& error) {
      problems_.emplace_back(error.what());
    }
  }
}

void Options::set(const Setting& option, std::optional<Value> value) {
  table_.set(option, Source::User, std::move(value));
  unsaved_.insert(&option);
}

std::string Options::save() {
  const auto changed = std::exchange(unsaved_, {});
  if (changed.empty()) return {};
  std::string text = "{}\n";
  std::string message;
  if (Stamp::of(file_) != Stamp{}) {
    const std::string stored = Inputs().bytes(file_, max_source_bytes);
    try {
      Json::parse(stored, file_).members();
      text = stored;
    } catch (const Error&) {
      message = fmt::format("The damaged options file is now {}", set_aside(file_).string());
      problems_.clear();
    }
  }
  const JsonText::Entry around = split_json(text);
  JsonText root = around.value;
  for (const Setting* option : changed) {
    const Param& param = option->param();
    root = option->from(Source::User) ? with_set(root, {param.name}, JsonText(param.format(option->value())))
                                      : with_removed(root, {param.name});
  }
  make_folder(file_.parent_path());
  write_file(file_, whole_text(around, root));
  return message;
}

}  // namespace grotto
