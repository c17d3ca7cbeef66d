#pragma once

#include <deque>
#include <map>

#include "edit/document.h"
#include "edit/world_patch.h"

namespace grotto {

// Every edit of a scene, in one history. Edits join the open step until `end_step`. The window calls that
// whenever the mouse is up and no control is in use, so a drag or a brush stroke is undone as one.
class Editor {
 public:
  const Document& document() const { return document_; }

  // `json` is any valid text, and is laid out to match the file. Missing objects and lists on the way are
  // made.
  void set(const Address& address, std::string_view json);
  Address append(const Address& list, std::string_view json) { return insert(list, SIZE_MAX, json); }
  Address insert(const Address& list, size_t index, std::string_view json);
  void remove(const Address& address);
  // The user's value, which shows at once and goes into the scene when it is saved. No value takes it away.
  void set(const Setting& setting, std::optional<Value> value);

  // What the open step is called, such as "Move". The first name that it is given stays.
  void name_step(const std::string& name);
  void end_step();
  // Takes back the open step, and leaves nothing to redo.
  void cancel_step();
  bool step_is_open() const { return open_.has_value(); }
  // The name of the step that would be undone or redone; empty when there is none.
  std::string undo_name() const;
  std::string redo_name() const { return undone_.empty() ? "" : undone_.back().name; }
  void undo();
  void redo();

  bool text_modified() const;
  // Whether there is anything to save.
  bool modified() const { return text_modified() || !unsaved_settings().empty(); }
  // Writes the user's values into the text. Returns the paths of those that have no place in a scene.
  std::vector<std::string> write_settings();
  // Their present values no longer count as unsaved.
  void forget_settings(const std::vector<std::string>& paths);
  // Only those of objects, lights and list items, whose paths an edit of the text may shift. Each such edit
  // does this.
  void write_item_settings();

  // For whoever builds the World: load through `source`, then call `attach` or, if that failed, `revert`.
  Document& source();
  // After a change on disk, a value that the files changed replaces the user's.
  void attach(World& world, bool files_changed);
  // Goes back to the latest text that is known to load.
  void revert();
  // Call when the user's values were refused and taken back.
  void follow_settings();
  // Whether the World is behind the text.
  bool pending() const { return shown_revision_ != document_.revision(); }
  // Brings the World up to the text in place. Nothing means that it must be built again.
  std::optional<Patch> patch_world();
  bool patchable() const { return patchable_; }
  // Whether a patch left out what depends on the edit, such as things that stand on what moved.
  bool inexact() const { return inexact_; }

 private:
  using Values = std::map<std::string, std::optional<Value>>;
  struct Step {
    std::string name;
    Document::Snapshot text;
    Values values;
  };

  void mark_shown();
  void free_old_versions();
  void begin_step();
  void change(const Address& address, const Document::Rewrite& edit);
  void swap_with(Step& step);
  void apply_values() const;
  std::vector<const Setting*> unsaved_settings() const;
  bool move_to_text(const Setting& setting);

  Document document_;
  World* world_ = nullptr;
  Values values_;    // that the user has given
  Values original_;  // what those settings had before, such as from --set
  Values unplaced_;  // that a save had to leave out
  std::optional<Step> open_;
  std::string next_name_;
  std::deque<Step> done_;
  std::vector<Step> undone_;
  Document::Snapshot built_, shown_;  // what the World was built from, and what it has been patched to
  Step good_;                         // the latest state that is known to load
  uint64_t shown_revision_ = 0;
  bool inexact_ = false;
  bool patchable_ = false;
  mutable std::pair<uint64_t, bool> modified_at_{0, false};
};

}  // namespace grotto
