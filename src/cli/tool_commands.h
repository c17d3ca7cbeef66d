#pragma once

#include <string>
#include <vector>

#include "scene/world.h"
#include "tools/import.h"

// The artist's commands, which need no OpenGL.
namespace grotto::cli {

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
