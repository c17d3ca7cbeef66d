#pragma once

#include "edit/editor.h"
#include "edit/saving.h"
#include "scene_support.h"

namespace grotto::test {

// An Editor and its World, kept together as Session keeps them.
class EditFixture : public SceneFixture {
 public:
  Path start(const std::string& text) {
    target.name = folder.write("work/scene.json", text);
    reload();
    return target.name;
  }

  void reload(bool files_changed = true) {
    Document& source = editor.source();
    const auto earlier = std::move(world);
    open(target, source);
    if (earlier) world->settings.keep_user_values(earlier->settings);
    editor.attach(*world, files_changed);
  }

  // Ends the step and shows it. Returns whether a patch was enough.
  bool show() {
    editor.end_step();
    const bool patched = !editor.pending() || (editor.patch_world() && !editor.inexact());
    if (!patched) reload(false);
    return patched;
  }

  void slide(const std::string& path, const std::string& value) {
    editor.set(setting(path), setting(path).param().parse(value, path));
    editor.end_step();
  }

  std::vector<Path> save() {
    editor.write_settings();
    show();
    return save_in_place(editor.source());
  }

  std::string text(size_t file = 0) const { return editor.document().text(file); }
  std::string on_disk(const Path& name) const { return Inputs().bytes(folder.path() / name); }

  Target target;
  Editor editor;
};

// `text` with its only `from` as `to`.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  const size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  REQUIRE(text.find(from, at + 1) == std::string::npos);
  return text.replace(at, from.size(), to);
}

}  // namespace grotto::test
