#include "play/replay.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace grotto::play {
namespace {

constexpr std::string_view signature = "grotto-replay";
constexpr std::string_view blanks = " \t";

// Takes one line apart, word by word.
class Line {
 public:
  Line(std::string_view text, Place place) : rest_(text), place_(std::move(place)) { skip_blanks(); }

  bool done() const { return rest_.empty() || rest_.front() == '#'; }
  std::string_view rest() const { return rest_.substr(0, rest_.find_last_not_of(blanks) + 1); }
  [[noreturn]] void fail(std::string_view cause) const { throw Error(place_, cause); }

  bool take(std::string_view expected) {
    if (next() != expected) return false;
    word();
    return true;
  }

  std::string_view word() {
    const std::string_view found = next();
    rest_.remove_prefix(found.size());
    skip_blanks();
    return found;
  }

  int number(std::string_view what, int least, int most) {
    const std::string_view text = word();
    int value = 0;
    const auto [end, failure] = std::from_chars(text.begin(), text.end(), value);
    if (failure != std::errc() || end != text.end() || value < least || value > most)
      fail(fmt::format(R"(expected {} from {} to {}, found "{:.40}")", what, least, most, text));
    return value;
  }

  ivec2 pair(int most) { return {number("a number", -most, most), number("a number", -most, most)}; }

 private:
  std::string_view next() const { return rest_.substr(0, rest_.find_first_of(blanks)); }
  void skip_blanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size())); }

  std::string_view rest_;
  Place place_;
};

Action read_action(Line& line) {
  const std::string_view word = line.word();
  const auto* found = std::ranges::find(action_names, word);
  if (found != action_names.end()) return static_cast<Action>(found - action_names.begin());
  std::vector<std::string> known{"move", "look"};
  known.insert(known.end(), action_names.begin(), action_names.end());
  line.fail(unknown_name("input", word.substr(0, 40), known));
}

void read_steps(Line& line, std::vector<Input>& inputs) {
  const size_t count = line.number("a count of steps", 1, max_replay_steps);
  if (inputs.size() + count > max_replay_steps)
    line.fail(fmt::format("a replay may have up to {} steps", max_replay_steps));
  Input input;
  while (!line.done()) {
    if (line.take("move")) {
      input.move = line.pair(Input::full_move);
    } else if (line.take("look")) {
      input.look = line.pair(Input::max_look);
    } else {
      input.hold(read_action(line));
    }
  }
  inputs.insert(inputs.end(), count, input);
}

void read_version(Line& line) {
  if (!line.take(signature))
    line.fail(fmt::format(R"(this is not a replay, which starts with "{}")", signature));
  const int version = line.number("a version", 1, 1'000'000);
  if (version > replay_version) {
    line.fail(fmt::format("this replay has version {}, but this Grotto reads up to version {}; update it",
                          version, replay_version));
  }
}

std::string words_for(const Input& input) {
  std::string words;
  if (input.move != ivec2(0)) words += fmt::format(" move {} {}", input.move.x, input.move.y);
  if (input.look != ivec2(0)) words += fmt::format(" look {} {}", input.look.x, input.look.y);
  for (size_t action = 0; action < action_names.size(); ++action) {
    if (input.holds(static_cast<Action>(action))) words += fmt::format(" {}", action_names[action]);
  }
  return words;
}

}  // namespace

Replay Replay::parse(std::string_view text, const Path& file) {
  Replay replay;
  bool begun = false;
  for (int number = 1; !text.empty(); ++number) {
    const size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
    Line line(text.substr(0, text.find('\n')), {file.string(), number});
    text.remove_prefix(end);
    if (line.done()) continue;
    if (!std::exchange(begun, true)) {
      read_version(line);
    } else if (line.take("target")) {
      replay.target = line.rest();
    } else {
      read_steps(line, replay.inputs);
    }
  }
  if (!begun) throw Error({file.string(), 1}, "this is empty, so it is not a replay");
  return replay;
}

Replay Replay::load(const Path& file) { return parse(Inputs().text(file), file); }

std::string Replay::format() const {
  std::string text = fmt::format("{} {}\n", signature, replay_version);
  if (!target.empty() && target.find_first_of("\r\n") == std::string::npos)
    text += fmt::format("target {}\n", target);
  for (auto run = inputs.begin(); run != inputs.end();) {
    const auto end = std::find_if(run, inputs.end(), [&](const Input& input) { return input != *run; });
    text += fmt::format("{}{}\n", end - run, words_for(*run));
    run = end;
  }
  return text;
}

}  // namespace grotto::play
