#include "edit/saving.h"

#include <fmt/core.h>

#include <list>
#include <set>

#include "base/installation.h"
#include "base/output.h"
#include "edit/paths.h"

namespace grotto {
namespace {

using Texts = std::vector<std::pair<Path, std::string>>;

bool is_there(const Path& file) {
  std::error_code missing;
  return exists(symlink_status(file, missing));
}

bool is_built_in(const Path& file) {
  return is_within(file, home_folder() / "scenes") || is_within(file, home_folder() / "glsl");
}

void check_in_place(const Document& document, size_t index) {
  const Document::File& file = document.file(index);
  const std::string name = file.path.filename();
  if (!file.on_disk) throw NeedsNewName("this scene has no file yet");
  if (is_installed_file(file.path) || (is_built_in(file.path) && !is_built_in(document.file(0).path)))
    throw NeedsNewName(name + " comes with Grotto");
  const std::string stored = whole_text(file.stored, file.stored.value);
  if (file.changed_under_edits || !is_there(file.path) || Inputs().bytes(file.path) != stored)
    throw NeedsNewName(name + " has changed on disk");
  if (!file.saved_here && has_comments(stored)) throw NeedsNewName(name + " has comments");
}

// Every text is on the disk before any takes the place of a file.
std::vector<Path> write_all(const Texts& texts) {
  std::list<Draft> drafts;
  std::vector<Path> written;
  for (const auto& [path, text] : texts) {
    drafts.emplace_back(path).write(text);
    written.push_back(path);
  }
  for (Draft& draft : drafts) draft.commit();
  return written;
}

// Where each file goes, by its index: the scene, its edited layers, and the layers that load those.
std::map<size_t, Path> new_places(const Document& document, const Path& file) {
  std::map<size_t, Path> places{{0, file}};
  std::set<Path> taken;
  const auto has_moved = [&](const Json& layer) {
    const auto index = document.find_file(layer.path());
    return index && places.contains(*index);
  };
  std::vector<size_t> files = document.modified_files();
  std::ranges::copy(document.order(), std::back_inserter(files));
  for (const size_t index : files) {
    const auto layers = one_or_many(document.read({index, {"layers"}}));
    if (places.contains(index) || !(document.modified(index) || std::ranges::any_of(layers, has_moved)))
      continue;
    const Path folder = file.parent_path() / (file.stem().string() + "-layers");
    const Path& old = document.file(index).path;
    Path place = folder / old.filename();
    for (int number = 2; !taken.insert(place).second; ++number)
      place = folder / fmt::format("{}-{}.json", old.stem().string(), number);
    places[index] = place;
  }
  return places;
}

void check_new_place(const Document& document, size_t index, const Path& place) {
  if (is_installed_file(place)) throw Error({place}, "this folder belongs to Grotto's installation");
  if (const auto other = document.find_file(place);
      other && other != index && std::ranges::count(document.order(), *other) > 0) {
    throw Error({place}, "the scene uses this file as a layer, so it cannot be replaced");
  }
}

}  // namespace

std::vector<Path> save_in_place(Document& document) {
  const std::vector<size_t> edited = document.modified_files();
  if (edited.empty() && document.file(0).on_disk && is_there(document.file(0).path)) return {};
  check_in_place(document, 0);
  Texts texts;
  for (const size_t index : edited) {
    if (index != 0) check_in_place(document, index);
    texts.emplace(texts.begin(), document.file(index).path, document.text(index));
  }
  std::vector<Path> written = write_all(texts);
  for (const size_t index : edited) document.mark_saved(index, document.file(index).path);
  return written;
}

std::vector<Path> replaced_by_save_as(const Document& document, const Path& file) {
  std::vector<Path> replaced;
  for (const auto& [index, place] : new_places(document, file)) {
    if (is_there(place)) replaced.push_back(place);
  }
  return replaced;
}

std::vector<Path> save_as(Document& document, const Path& file, bool replace) {
  if (file.extension() != ".json") throw Error({file}, "a scene's name must end in .json");
  if (const auto replaced = replaced_by_save_as(document, file); !replace && !replaced.empty())
    throw Error({replaced[0]}, R"(this file exists; add "replace" to write over it)");
  const auto places = new_places(document, file);
  std::map<Path, Path> moved;
  for (const auto& [index, place] : places) {
    check_new_place(document, index, place);
    if (index != 0) moved[absolute_path(document.file(index).path)] = place;
  }
  Document saved = document;
  Texts texts;
  for (const auto& [index, place] : places) {
    const Move move{document.file(index).path, place, moved, !document.file(index).on_disk};
    saved.rewrite(index, [move](const JsonText& root) { return with_paths_moved(root, move); });
    saved.mark_saved(index, place);
    make_folder(absolute_path(place).parent_path());
    texts.emplace(texts.begin(), place, saved.text(index));  // the scene goes last, once its layers are there
  }
  std::vector<Path> written = write_all(texts);
  document = saved;
  return written;
}

Path suggested_file(const Document& document, std::string scene_name) {
  const Document::File& own = document.file(0);
  const bool built_in = !own.on_disk || is_installed_file(own.path) || is_built_in(own.path);
  const Path folder = built_in ? std::filesystem::current_path() : absolute_path(own.path).parent_path();
  std::ranges::replace(scene_name, ':', '-');
  Path file = folder / (Path(scene_name).filename().string() + "-edited.json");
  const std::string stem = file.stem();
  for (int number = 2; is_there(file); ++number) file = folder / fmt::format("{}-{}.json", stem, number);
  return file;
}

}  // namespace grotto
