#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "play/input.h"

namespace grotto::play {

constexpr int replay_version = 1;
constexpr size_t max_replay_steps = 1'296'000;  // six hours

// The input of every step of a game. docs/play.md describes its file.
struct Replay {
  std::string target;  // what it was played in
  std::vector<Input> inputs;

  // These throw an Error with the file and line.
  static Replay parse(std::string_view text, const Path& file);
  static Replay load(const Path& file);
  std::string format() const;
};

}  // namespace grotto::play
