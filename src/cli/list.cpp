#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/diagnostics.h"
#include "cli/json_output.h"

namespace grotto::cli {
namespace {

void print_effects(const Library& library, bool pipeline) {
  fmt::print("\n{}\n", pipeline ? "Pipeline" : "Effects (open one as demo:NAME)");
  for (const auto& [name, effect] : library.effects()) {
    if (effect.pipeline != pipeline) continue;
    fmt::print("  {:<18}{}", name, effect.error ? "(broken)" : effect.summary);
    if (effect.variant) fmt::print(" [{}]", fmt::join(effect.variant->choices, ", "));
    fmt::print("\n");
  }
}

}  // namespace

void ListCommand::run() const {
  Inputs inputs;
  const Library library(home_folder(), effect_folders, inputs);
  for (const auto& [name, effect] : library.effects()) {
    if (effect.error) print_warnings({effect.error->what()});
  }
  const auto scenes = list_scenes(home_folder());
  if (json) return fmt::print("{}", listing_json(scenes, library));
  fmt::print("Scenes\n");
  for (const SceneSummary& scene : scenes) fmt::print("  {:<18}{}\n", scene.name, scene.description);
  print_effects(library, false);
  print_effects(library, true);
}

}  // namespace grotto::cli
