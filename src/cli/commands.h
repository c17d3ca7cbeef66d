#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/frames.h"
#include "bench/measure.h"
#include "bench/sweep.h"
#include "tools/import.h"

// Each command throws an Error for bad input. Results go to standard output, all else to standard error.
namespace grotto::cli {

struct RenderCommand {
  SessionOptions session;
  Path output;
  std::optional<double> time;
  std::string view;
  std::optional<FrameRange> frames;
  std::vector<std::string> scripts;
  std::string explained;  // an effect

  void run();
};

struct BenchCommand {
  SessionOptions session;
  std::vector<std::string> targets;
  BenchPlan plan;
  std::optional<Sweep> sweep;
  Path output, csv, html;
  bool frames_given = false;  // or else a replay decides how many

  void run();
};

struct PlayCommand {
  SessionOptions session{.size = {1600, 900}};
  Path record;
  bool json = false;

  void run() const;
};

// If the options have a replay: plays their target, or else the replay's, and returns its number of steps.
std::optional<int> follow_replay(SessionOptions& options);

struct CompareCommand {
  Path before, after;
  std::optional<double> fail_over;  // percent

  // Whether no scene is slower by more than `fail_over`.
  bool run() const;
};

struct CheckCommand {
  SessionOptions session{.size = {64, 36}};
  std::vector<std::string> files;
  bool json = false;
  Path shader_folder;

  // Whether every file passed.
  bool run() const;
};

struct ListCommand {
  std::vector<Path> effect_folders;
  bool json = false;

  void run() const;
};

struct SchemaCommand {
  std::vector<Path> effect_folders;
  Path output = ".grotto";  // where the starters' "$schema" keys point

  // Returns the files that it wrote.
  std::vector<Path> write() const;
  void run() const;
};

struct NewCommand {
  std::string kind;  // "scene" or "effect"
  std::string name;

  void run() const;
};

struct ResourcesCommand {
  Target target;
  std::vector<std::string> assignments;
  std::vector<Path> effect_folders;
  bool json = false;

  // Whether the scene would load.
  bool run() const;
};

struct ImportCommand {
  ImportOptions options;
  bool dry_run = false;

  void run() const;
};

}  // namespace grotto::cli
