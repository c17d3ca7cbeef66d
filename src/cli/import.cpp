#include "base/output.h"
#include "cli/commands.h"
#include "cli/diagnostics.h"

namespace grotto::cli {
namespace {

void print_decision(std::string_view what, const Decision& decision) {
  fmt::print("  {:<6} {}{}: {}\n", what, decision.choice, decision.doubt.empty() ? "" : " (a guess)",
             decision.reason);
}

}  // namespace

void ImportCommand::run() const {
  const Import model(options);
  if (!dry_run) model.write();
  fmt::print("{}, from {}\n", options.model.string(),
             model.exporter.empty() ? "an unknown program" : model.exporter);
  std::vector<std::string> warnings;
  for (const auto& [what, decision] :
       {std::pair("units", model.units), {"up", model.up}, {"pivot", model.pivot}}) {
    print_decision(what, decision);
    if (!decision.doubt.empty())
      warnings.push_back(fmt::format("guessed {} {}: {}", what, decision.choice, decision.doubt));
  }
  const vec3 size = model.bounds.size();
  fmt::print("  size   {:.4g} m wide, {:.4g} m tall, {:.4g} m deep\n  faces  {} triangles, {} material{}\n",
             size.x, size.y, size.z, model.triangles, model.materials, model.materials == 1 ? "" : "s");
  for (const auto& [file, content] : model.files)
    fmt::print("{} {}\n", dry_run ? "would write" : "wrote", file.string());
  flush_standard_output();
  print_warnings(warnings);
  print_warnings(model.problems);
  if (dry_run) return;
  print_diagnostic("note",
                   fmt::format(R"(see it with "grotto {}"; to place it, add {} to a scene's "layers")",
                               model.preview_file().string(), json_quote(model.prefab_file().string())));
}

}  // namespace grotto::cli
