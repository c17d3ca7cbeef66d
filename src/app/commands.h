#pragma once

#include <functional>
#include <map>

#include "app/session.h"
#include "edit/options.h"

namespace grotto {

// Where commands run: the window, or the command line.
class CommandHost {
 public:
  virtual ~CommandHost() = default;
  virtual Session& session() = 0;
  // Puts another scene in the place of this one.
  // Unless `discard`, unsaved edits are asked about or make it fail.
  virtual void load(const std::string& target, bool discard) = 0;
  virtual void print(const std::string& line) = 0;
  virtual Options& options() = 0;
};

struct Command {
  using Words = std::vector<std::string>;

  std::string name;
  // Such as "PATH [VALUE...]". Brackets mark what may be left out, and dots take the rest of the line as
  // typed.
  std::string arguments;
  std::string doc;
  // Throws an Error for bad input. The edits that it makes are one step of the history.
  std::function<void(CommandHost& host, const Words& arguments)> run;
  // Optional: all that may follow the arguments so far.
  std::function<Words(CommandHost& host, const Words& arguments)> choices;
};

// What the console and --exec can do.
class Commands {
 public:
  // With all of Grotto's own.
  Commands();
  Commands(const Commands&) = delete;
  Commands& operator=(const Commands&) = delete;

  void add(Command command);
  const std::map<std::string, Command>& all() const { return commands_; }
  // Runs commands that ";" or line ends separate, up to the first that throws an Error.
  void run(CommandHost& host, std::string_view script) const;

  // Likewise for each of --exec's scripts, with errors that name the option.
  void exec(CommandHost& host, const std::vector<std::string>& scripts) const;

  struct Completion {
    size_t start = 0;  // of the word that the line ends in
    std::vector<std::string> words;
  };
  Completion complete(CommandHost& host, std::string_view line) const;

 private:
  std::map<std::string, Command> commands_;
};

// For a host whose `load` would lose them.
Error unsaved_edits();

// For Commands' constructor.
void add_view_commands(Commands& commands);
void add_edit_commands(Commands& commands);

// SCENE-001.png in the current folder, or the first such name that is free.
Path next_screenshot_file(const Session& session);
// One of the scene's settings or the user's options. Throws an Error with the nearest path.
const Setting& setting_named(CommandHost& host, const std::string& path);
// Numbers with spaces between them as Param::parse takes them; any other text as it is.
std::string as_list(const std::string& text);
// Three numbers, as "1 2 3", "1,2,3" or "[1, 2, 3]".
vec3 parse_point(const std::string& text);

}  // namespace grotto
