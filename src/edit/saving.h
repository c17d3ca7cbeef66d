#pragma once

#include "edit/document.h"

namespace grotto {

// Save may not write over the scene's files, so it must go to Save As.
struct NeedsNewName : Error {
  explicit NeedsNewName(const std::string& why)
      : Error(why + R"(; give the scene a new name with "save FILE")"), reason(why) {}
  std::string reason;
};

// Writes each file that was edited, and returns them, or throws NeedsNewName.
std::vector<Path> save_in_place(Document& document);

// The files that Save As would replace.
std::vector<Path> replaced_by_save_as(const Document& document, const Path& file);
// Writes the scene as `file`, and its edited layers in a folder beside it. The scene then lives there, and
// the originals stay as they were. Unless `replace`, it throws an Error rather than replace anything.
std::vector<Path> save_as(Document& document, const Path& file, bool replace);

// A name that is free: beside the scene's own file if that folder is the user's, else in the current one.
Path suggested_file(const Document& document, std::string scene_name);

}  // namespace grotto
