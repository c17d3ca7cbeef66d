#pragma once

#include <functional>

#include "edit/json_text.h"
#include "scene/scene_source.h"

namespace grotto {

// A value in one of a scene's files: `{0, {"objects", 3, "position"}}`.
struct Address {
  size_t file = 0;  // 0 is the scene's own file, and the others are its layers
  JsonPath path;

  Address operator/(JsonStep step) const;
  bool operator==(const Address&) const = default;
};

// The text of a scene and its layers as the user has edited it. The loader reads through this, so each load
// takes in what changed on disk and keeps the edits.
class Document : public SceneSource {
 public:
  // One file's text at one time.
  struct Version {
    JsonText root;
    size_t rewrites = 0;  // how many of the file's rewrites it has had
  };
  using Snapshot = std::vector<Version>;  // by file
  using Rewrite = std::function<JsonText(const JsonText&)>;

  struct File {
    Path path;
    bool on_disk = true;     // the scene of a demo or a model has no file
    JsonText::Entry stored;  // as last read or written
    bool changed_under_edits = false;
    bool saved_here = false;  // Save As has made it, so the user expects Save to write it
    JsonText root;
    size_t rewrites = 0;          // changes that are not edits, which undo must keep
    std::vector<Rewrite> recent;  // the last of those, which some snapshot may not have had
  };

  Json load(const Path& file, Inputs& inputs) override;
  Json made(const std::string& text, const Path& name) override;
  void use(const std::vector<Path>& files_in_order);

  // The files that the scene uses, in the order that their objects and list items count: the scene's own
  // last.
  const std::vector<size_t>& order() const { return order_; }
  const File& file(size_t index) const { return files_.at(index); }
  std::optional<size_t> find_file(const Path& path) const;
  // What saving would write.
  std::string text(size_t file) const;
  bool modified(size_t file) const;
  // Those too that are no longer among the layers.
  std::vector<size_t> modified_files() const;

  // Null when absent. It lasts until the next edit.
  const JsonText* find(const Address& address) const { return file(address.file).root.find(address.path); }
  // A copy to read with Fields, whose paths count from the right folder.
  std::optional<Json> read(const Address& address) const;
  // How many items a list has; 0 when absent.
  size_t count(const Address& list) const;
  ItemId id_of(const Address& item) const;
  // Where an item of `list`, such as {"objects"}, is now, in whichever file.
  std::optional<Address> locate(const JsonPath& list, ItemId id) const;
  // The item at `index` when the lists of all files are joined.
  std::optional<Address> nth(const JsonPath& list, size_t index) const;
  // The last file that has `path`, which is the one whose definition counts.
  std::optional<Address> defined(const JsonPath& path) const;

  // Grows with each change.
  uint64_t revision() const { return revision_; }
  void set_root(size_t file, JsonText root);
  Snapshot snapshot() const;
  void restore(const Snapshot& snapshot);
  // Changes the file's text now, and that of each snapshot when it is restored.
  void rewrite(size_t file, Rewrite change);
  // Brings these, which must be all that will ever be restored, up to date. Old versions can then be freed.
  void forget_rewrites(const std::vector<Snapshot*>& snapshots);
  size_t rewrites_kept() const;
  // The file's text has been written to `path`, where it now lives.
  void mark_saved(size_t file, const Path& path);

  bool edited_elsewhere = false;  // there are unsaved settings, which a change on disk also comes under

 private:
  Version caught_up(size_t file, Version version) const;
  Json take_in(const Path& path, const std::string& bytes);

  std::vector<File> files_;
  std::vector<size_t> order_;
  uint64_t revision_ = 1;
};

// A file's text, with `root` as its value.
std::string whole_text(const JsonText::Entry& around, const JsonText& root);

}  // namespace grotto
