#include "scene/schema.h"

#include <fmt/core.h>

#include "base/json_schema.h"
#include "base/output.h"
#include "cli/commands.h"
#include "play/mechanics.h"

namespace grotto::cli {

std::vector<Path> SchemaCommand::write() const {
  FormsByName forms =
      file_forms(home_folder(), effect_folders, [](World& world) { const play::Game game(world); });
  forms["play"] = play::play_form();
  const Path scene = output / "scene.schema.json";
  const Path effect = output / "effect.schema.json";
  make_folder(output);
  write_file(scene, json_schema(forms, "scene", "A Grotto scene"));
  write_file(effect, json_schema(forms, "manifest", "A Grotto effect's manifest"));
  return {scene, effect};
}

void SchemaCommand::run() const {
  for (const Path& file : write()) fmt::print("{}\n", file.string());
}

}  // namespace grotto::cli
