#include "app/commands.h"

#include <fmt/core.h>

#include <algorithm>

#include "scene/scene_file.h"

namespace grotto {
namespace {

using Words = Command::Words;
constexpr std::string_view spaces = " \t\r";

// Splits at any of `separators`, except between double quotes. Leaves out empty pieces.
std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  bool quoted = false;
  size_t start = 0;
  for (size_t i = 0; i <= text.size(); ++i) {
    if (i == text.size() || (!quoted && separators.find(text[i]) != std::string_view::npos)) {
      if (i > start) pieces.push_back(text.substr(start, i - start));
      start = i + 1;
    } else if (text[i] == '"') {
      quoted = !quoted;
    } else if (quoted && text[i] == '\\' && i + 1 < text.size()) {
      ++i;
    }
  }
  return pieces;
}

std::string unquoted(std::string_view word) {
  return word.starts_with('"') ? Json::parse(word, "command").string() : std::string(word);
}

Words arguments_of(const Command& command, const std::vector<std::string_view>& words) {
  const auto expected = split(command.arguments, spaces);
  const bool takes_rest = !expected.empty() && expected.back().find("...") != std::string_view::npos;
  const size_t least = std::ranges::count_if(expected, [](std::string_view word) { return word[0] != '['; });
  if (words.size() - 1 < least || (words.size() - 1 > expected.size() && !takes_rest))
    throw Error(fmt::format("usage: {}{}{}", command.name, expected.empty() ? "" : " ", command.arguments));
  Words arguments;
  for (size_t i = 1; i < words.size(); ++i) {
    if (takes_rest && i == expected.size()) {
      arguments.emplace_back(words[i].begin(), words.back().end());
      break;
    }
    arguments.push_back(unquoted(words[i]));
  }
  return arguments;
}

void run_as_step(CommandHost& host, const Command& command, const Words& arguments) {
  host.session().dragging = false;
  host.session().editor().end_step();
  try {
    command.run(host, arguments);
    host.session().apply_edits();
    host.session().check_settings();
  } catch (const std::exception&) {
    host.session().editor().cancel_step();
    throw;
  }
  host.session().editor().end_step();
}

void help(const Commands& commands, CommandHost& host, const Words& arguments) {
  if (!arguments.empty() && !commands.all().contains(arguments[0])) {
    const Param& param = setting_named(host, arguments[0]).param();
    std::string kind = param.type_name();
    for (const std::string& choice : param.choices)
      kind += (&choice == param.choices.data() ? ": " : ", ") + choice;
    if (param.range) kind += fmt::format(" from {:.6g} to {:.6g}", param.range->min, param.range->max);
    return host.print(
        fmt::format("{} ({}; the default is {})", param.doc, kind, param.format(param.initial)));
  }
  for (const auto& [name, command] : commands.all()) {
    if (arguments.empty() || arguments[0] == name)
      host.print(fmt::format("{:<34}  {}", name + " " + command.arguments, command.doc));
  }
}

}  // namespace

Commands::Commands() {
  add({"help", "[NAME]", "List the commands, or explain a command or a setting",
       [this](CommandHost& host, const Words& arguments) { help(*this, host, arguments); },
       [this](CommandHost& /*host*/, const Words& arguments) {
         return arguments.empty() ? keys_of(commands_) : Words();
       }});
  add_view_commands(*this);
  add_edit_commands(*this);
}

void Commands::add(Command command) {
  const std::string name = command.name;
  commands_.insert_or_assign(name, std::move(command));
}

void Commands::run(CommandHost& host, std::string_view script) const {
  for (const std::string_view line : split(script, ";\n")) {
    const auto words = split(line, spaces);
    if (words.empty()) continue;
    const auto found = commands_.find(std::string(words[0]));
    if (found == commands_.end()) throw Error(unknown_name("command", words[0], keys_of(commands_)));
    run_as_step(host, found->second, arguments_of(found->second, words));
  }
}

void Commands::exec(CommandHost& host, const std::vector<std::string>& scripts) const {
  try {
    for (const std::string& script : scripts) run(host, script);
  } catch (const Error& error) {
    throw Error({"--exec"}, error.what());
  }
}

Commands::Completion Commands::complete(CommandHost& host, std::string_view line) const {
  Completion completion{line.find_last_of(" ;") + 1};
  const std::string_view typed = line.substr(completion.start);
  const size_t first = line.rfind(';') + 1;
  const auto words = split(line.substr(first, completion.start - first), spaces);
  const auto found = words.empty() ? commands_.end() : commands_.find(std::string(words[0]));
  if (words.empty()) {
    completion.words = keys_of(commands_);
  } else if (found != commands_.end() && found->second.choices) {
    completion.words = found->second.choices(host, Words(words.begin() + 1, words.end()));
  }
  // Words that hold what was typed are offered only when none starts with it.
  const auto starts = [&](const std::string& word) { return word.starts_with(typed); };
  const bool any_starts = std::ranges::any_of(completion.words, starts);
  std::erase_if(completion.words, [&](const std::string& word) {
    return any_starts ? !starts(word) : word.find(typed) == std::string::npos;
  });
  for (std::string& word : completion.words) {
    if (word.find_first_of(" ;") != std::string::npos) word = json_quote(word);
  }
  std::ranges::sort(completion.words);
  return completion;
}

Error unsaved_edits() { return Error(R"(the scene has unsaved edits; save them, or add "discard")"); }

const Setting& setting_named(CommandHost& host, const std::string& path) {
  return path.starts_with(Options::prefix) ? host.options().table().at(path)
                                           : host.session().settings().at(path);
}

std::string as_list(const std::string& text) {
  if (text.empty() || text.find_first_not_of("0123456789.eE+-, ") != std::string::npos) return text;
  std::string list;
  for (const std::string_view number : split(text, ", ")) list.append(list.empty() ? "" : ",").append(number);
  return list;
}

vec3 parse_point(const std::string& text) {
  return Param{.type = ParamType::Vec3}.parse(as_list(text), "position").number;
}

}  // namespace grotto
