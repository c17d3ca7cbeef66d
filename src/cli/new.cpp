#include <fmt/core.h>

#include <algorithm>

#include "base/output.h"
#include "cli/commands.h"

namespace grotto::cli {
namespace {

// An effect's name becomes a prefix in GLSL, which is why it is stricter than a scene's.
void check_name(const std::string& kind, const std::string& name) {
  const bool effect = kind == "effect";
  const auto allowed = [&](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || (!effect && (letter == '-' || letter >= 0x80));
  };
  const bool starts_well =
      !name.empty() && (!effect || std::isalpha(static_cast<unsigned char>(name[0])) != 0);
  if (starts_well && std::ranges::all_of(name, allowed)) return;
  throw Error(fmt::format(R"("{}" cannot name {})", name,
                          effect ? R"(an effect: use a letter, then letters, digits and "_")"
                                 : R"(a scene: use letters, digits, "_" and "-")"));
}

void copy_renamed(const Path& from, const Path& to, const std::string& old_name, const std::string& name) {
  std::string text = Inputs().text(from);
  for (size_t at = 0; (at = text.find(old_name, at)) != std::string::npos; at += name.size()) {
    text.replace(at, old_name.size(), name);
  }
  write_file(to, text);
  fmt::print("{}\n", to.string());
}

}  // namespace

void NewCommand::run() const {
  check_name(kind, name);
  const std::string starter_name = "my_" + kind;
  const std::string suffix = kind == "scene" ? ".json" : "";
  const Path starter = home_folder() / "data/starters" / (starter_name + suffix);
  const Path made = name + suffix;
  if (exists(symlink_status(made))) throw Error({made}, "this exists already; choose another name");
  const SchemaCommand schemas{.effect_folders = {"."}};
  if (kind == "scene") {
    copy_renamed(starter, made, starter_name, name);
    schemas.write();
    fmt::print(stderr, "Open it with: grotto {}\n", made.string());
    return;
  }
  const std::filesystem::directory_iterator files(starter);
  make_folder(made);
  try {
    for (const auto& file : files) copy_renamed(file, made / file.path().filename(), starter_name, name);
  } catch (const Error&) {
    remove_all(made);  // half an effect would block the next try
    throw;
  }
  schemas.write();
  fmt::print(stderr, "Open it with: grotto demo:{} --effects .\n", name);
}

}  // namespace grotto::cli
