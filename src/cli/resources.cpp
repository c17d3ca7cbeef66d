#include <algorithm>

#include "cli/commands.h"
#include "cli/diagnostics.h"
#include "scene/target.h"
#include "tools/resource_tables.h"

namespace grotto::cli {

bool ResourcesCommand::run() const {
  Inputs inputs;
  ShapeCache shapes;
  const Library library(home_folder(), effect_folders, inputs);
  const SceneFile scene = read_scene_file(scene_of(target, home_folder(), library, shapes, inputs), inputs);
  const References references(scene);
  for (const MissingReference& missing : references.missing())
    print_error(fmt::format(R"({}: the {} "{}" is missing)", missing.used_by, missing.kind, missing.name));

  const auto world = build_world(target, references.patched(), library, shapes, inputs);
  for (const std::string& assignment : assignments) world->settings.assign(assignment);
  Inventory inventory = take_inventory(*world, library, inputs.warnings());
  std::ranges::copy(references.missing(), std::back_inserter(inventory.missing));
  print_warnings(inputs.warnings());
  const std::vector<ResourceTable> tables = tables_of(inventory);
  fmt::print("{}", json ? tables_json(tables) : tables_text(tables) + summary_of(inventory) + "\n");
  return std::ranges::none_of(inventory.missing, &MissingReference::fatal);
}

}  // namespace grotto::cli
